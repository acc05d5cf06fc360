// Shows each new move: cards travel between the stock, the hands and the pile, and calls pop up.
import { isCalm, travel } from "../../js/motion.js";

const MOST_SHOWN = 5;
const ONE_AFTER_ANOTHER = 80;

const find = (selector) => document.querySelector(`#board ${selector}`);
const findAll = (selector) => [...document.querySelectorAll(`#board ${selector}`)];
let held = [];

document.addEventListener("board:before", () => {
  held = findAll(".hand > li").map((card) => ({ id: card.id, box: card.getBoundingClientRect() }));
});

document.addEventListener("board:after", ({ detail: { from, to } }) => {
  if (to <= from || isCalm() || !find(".shedding")) return;
  const isNew = (move) => Number(move) > from;
  const stock = find(".stock .playing-card");
  const { laidAt, laidBy } = find(".pile").dataset;

  if (isNew(laidAt)) {
    const played = held.find(({ id }) => !document.getElementById(id));
    travel(find(".pile .top"), find(`#place-${laidBy} .fan`) ?? played?.box);
  }
  const drawn = findAll(".hand > li").filter((card) => from < 0 || isNew(card.dataset.drawnAt));
  drawn.forEach((card, index) => travel(card, stock, { delay: Math.min(index, MOST_SHOWN) * ONE_AFTER_ANOTHER }));
  for (const place of findAll(".place").filter((it) => isNew(it.dataset.drewAt))) {
    for (let index = 0; index < Math.min(place.dataset.drew, MOST_SHOWN); index++) deal(stock, place, index);
  }
  find(".spoken-call")?.animate({ scale: [0.4, 1.15, 1], opacity: [0, 1, 1] }, { duration: 300, easing: "ease-out" });
});

/** A card back flies to another player. It lies outside the board, where no update removes it. */
function deal(stock, place, index) {
  const start = stock.getBoundingClientRect();
  const end = (place.querySelector(".fan") ?? place).getBoundingClientRect();
  const card = stock.cloneNode(true);
  card.removeAttribute("id");
  card.classList.add("flying");
  card.style.setProperty("--card", `${start.width}px`);
  Object.assign(card.style, { left: `${start.x}px`, top: `${start.y}px` });
  document.body.append(card);
  const x = end.x + end.width / 2 - (start.x + start.width / 2);
  const y = end.y + end.height / 2 - (start.y + start.height / 2);
  const arrival = { translate: `${x}px ${y}px`, scale: (end.height * 0.75) / start.height };
  const timing = { duration: 360, delay: index * ONE_AFTER_ANOTHER, easing: "ease-in-out" };
  card.animate([arrival], timing).onfinish = () => card.remove();
}
