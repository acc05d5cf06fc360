// Dice roll, pieces land, the robber walks and cards fly to their new owners.
import { isCalm } from "../../js/motion.js";
import { middleOf, onScreen, places } from "./places.js";

const ROLL = 450;
const FLIGHT = 750;
const HEADLINE = 4000;
const MOST_CARDS = 4;
const SVG = "http://www.w3.org/2000/svg";

const part = (name) => document.getElementById(`catan-${name}`);
const robber = () => part("thief")?.getBBox();
let robberWas;

function rollDice() {
  part("dice").querySelectorAll("svg").forEach((die, index) => {
    const thrown = { translate: `${-70 - 20 * index}px -50px`, rotate: `${index ? -540 : -400}deg`, scale: 1.6 };
    die.animate([thrown, {}], { duration: ROLL, easing: "ease-out" });
  });
  const onceLanded = { delay: ROLL, duration: 200, fill: "backwards" };
  part("dice").querySelector("b").animate({ scale: [0, 1.5, 1] }, onceLanded);
  for (const shown of document.querySelectorAll("#catan-producing, .catan-harvest")) shown.animate({ opacity: [0, 1] }, onceLanded);
}

function pointOf(end, art) {
  if (end.startsWith("field-")) return onScreen(places("fields").find(({ at }) => `field-${at.replace(",", "-")}` === end));
  if (end === "bank") return middleOf(part("bank").checkVisibility() ? part("bank") : part("almanac-button"));
  const isOwn = end === `seat-${document.getElementById("catan").dataset.seat}`;
  const pile = isOwn && (part("resources").querySelector(`[data-resource="${art}"]`) ?? part("developments"));
  return middleOf(pile || part(end));
}

function fly({ art, origin, target }, delay) {
  const [start, end] = [pointOf(origin, art), pointOf(target, art)];
  const card = document.createElementNS(SVG, "svg");
  card.append(document.createElementNS(SVG, "use"));
  card.firstChild.setAttribute("href", `#catan-${art}`);
  card.classList.add("catan-flight");
  card.ariaHidden = "true";
  card.dataset.resource = art;
  Object.assign(card.style, { left: `${start.x}px`, top: `${start.y}px` });
  document.body.append(card);
  const there = `${end.x - start.x}px ${end.y - start.y}px`;
  const frames = [
    { scale: 0, translate: "0 0" },
    { scale: 1.15, translate: "0 -8px", offset: 0.25, easing: "ease-in-out" },
    { scale: 0.85, translate: there, opacity: 1, offset: 0.9 },
    { scale: 0.6, translate: there, opacity: 0 },
  ];
  card.animate(frames, { delay, duration: FLIGHT, fill: "backwards" }).onfinish = () => card.remove();
}

function walkRobber() {
  const now = robber();
  if (!now || !robberWas || (now.x === robberWas.x && now.y === robberWas.y)) return;
  part("thief").animate({ translate: [`${robberWas.x - now.x}px ${robberWas.y - now.y}px`, "0 0"] }, { duration: 500, easing: "ease-in-out" });
}

document.addEventListener("board:before", () => (robberWas = robber()));
document.addEventListener("board:after", ({ detail: { from, to } }) => {
  if (to <= from || document.hidden || !part("map")) return;
  const isNew = (element) => Number(element?.dataset.moveNumber) > from;
  const headline = document.querySelector(".catan-headline");
  if (isNew(headline)) headline.animate({ visibility: ["visible", "visible"] }, HEADLINE);
  const hasRolled = isNew(part("dice"));
  // Where a player's summary has no room for the harvest, it shows for a moment.
  for (const harvest of hasRolled ? document.querySelectorAll(".catan-harvest") : []) harvest.animate({ visibility: ["visible", "visible"] }, HEADLINE);
  if (isCalm()) return;
  if (hasRolled) rollDice();
  walkRobber();
  for (const piece of [...document.querySelectorAll(".catan-new")].filter(isNew)) {
    piece.lastElementChild.animate({ scale: [2.2, 1], opacity: [0, 1] }, { duration: 280, easing: "ease-in" });
  }
  let delay = hasRolled ? ROLL : 0;
  for (const { dataset } of [...part("flights").children].filter(isNew)) {
    for (let card = 0; card < Math.min(dataset.count, MOST_CARDS); card++) fly(dataset, (delay += 70));
  }
});
