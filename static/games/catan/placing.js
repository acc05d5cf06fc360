// Makes places easy to hit: a tap goes to the nearest, a second tap confirms, and arrow keys go from one to the next.
import { middleOf, nearest } from "./places.js";

const PLACES = { settlement: "corners", city: "corners", road: "edges", robber: "fields" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NEAR = 55;
const RIGHT_ON = 18;

const groups = () => [...document.querySelectorAll(".catan-spots")];
const litGroup = () => groups().find((group) => group.checkVisibility());

function spotNear(group, event) {
  const place = nearest(PLACES[group.dataset.kind], event);
  return { ...place, spot: group.querySelector(`[data-at="${place.at}"]`) };
}

function tapIsland(event) {
  const group = litGroup();
  if (!group) return tapWithoutChoosing(event);
  const { at, distance, spot } = spotNear(group, event);
  if (distance > NEAR) return;
  if (spot) return spot.click();
  // The place is not lit, so the move is refused, with the reason.
  const attempt = document.getElementById("catan-attempt");
  attempt.value = group.dataset.kind === "robber" ? `robber ${at}` : `build ${group.dataset.kind} ${at}`;
  attempt.click();
}

/** A tap right on a place where something can be built chooses that piece too. */
function tapWithoutChoosing(event) {
  for (const group of groups()) {
    const { distance, spot } = spotNear(group, event);
    if (!spot || distance > RIGHT_ON) continue;
    document.getElementById(`catan-build-${group.dataset.kind}`).open = true;
    return spot.click();
  }
}

function tapAgain(event, ask) {
  const moves = ask.querySelectorAll("[name=move]");
  event.preventDefault();
  if (moves.length === 1) moves[0].click();
}

document.addEventListener("click", (event) => {
  const ask = event.target.closest(".catan-spot")?.popoverTargetElement;
  if (ask?.matches(":popover-open")) tapAgain(event, ask);
  else if (event.target.closest("#catan-map > svg")) tapIsland(event);
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches("#catan details[data-kind][open]:has(:focus-visible)")) litGroup()?.querySelector("button").focus();
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".catan-spot")) return;
  const tool = document.querySelector("#catan details[data-kind][open] summary");
  if (event.key === "Escape" && tool) {
    tool.click();
    tool.focus();
  }
  if (!(event.key in ARROWS) || event.altKey) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const here = middleOf(event.target);
  const ahead = [...event.target.parentElement.querySelectorAll(".catan-spot")].flatMap((spot) => {
    const { x, y } = middleOf(spot);
    const along = (x - here.x) * right + (y - here.y) * down;
    const aside = Math.abs((x - here.x) * down + (y - here.y) * right);
    return along > 1 ? [{ spot, effort: along + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.effort - b.effort)[0]?.spot.focus();
});

// When the game asks for a place, the keyboard is taken there from the button that led to it.
let wasLit;
let wasOnTool;
const isOnTool = () => document.activeElement.matches("#catan-tools *");
document.addEventListener("board:before", () => (wasOnTool = isOnTool()));
document.addEventListener("board:after", ({ detail: { from, to } }) => {
  // With no move to make, the site's choice is the zoom. The keyboard waits where the next turn begins.
  if (to !== from && isOnTool() && !wasOnTool) document.getElementById("catan-advance")?.focus();
  const lit = document.querySelector(".catan-spots[data-lit]");
  if (lit && lit !== wasLit && document.activeElement.matches("#catan-dock :focus-visible")) lit.querySelector("button").focus();
  wasLit = lit;
});
