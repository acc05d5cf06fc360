// Carries a card with a mouse, a pen or a finger. Letting go anywhere but on a lit spot cancels, as does a spot that has only just come there.
import { isCalm } from "../../js/motion.js";
import { hasJustChanged } from "../../js/presses.js";
import { byId, copyOf, float } from "./parts.js";
import { aim, cancel, choose, isSent, lift, liftedCard } from "./plan.js";
import { spotAt } from "./spots.js";

const SLACK = 8;

let press = null;
let carried = null;
let swallowsClick = false;

document.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  swallowsClick = false;
  const card = event.target.closest("#gwent [data-opening]");
  const mayCarry = card && event.button === 0 && !isSent() && byId("moves");
  press = mayCarry ? { cardId: card.id, pointerId: event.pointerId, x: event.clientX, y: event.clientY } : null;
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointerId) return;
  if (!carried && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLACK) pickUp(event);
  if (carried) follow(event);
});

document.addEventListener("pointerup", (event) => {
  if (event.pointerId !== press?.pointerId) return;
  press = null;
  if (!carried) return;
  swallowsClick = true;
  const spot = spotUnder(event);
  if (!spot || hasJustChanged(spot, event, event.timeStamp)) return putBack();
  carried.remove();
  carried = null;
  choose(spot);
});

document.addEventListener("pointercancel", ({ pointerId }) => pointerId === press?.pointerId && putBack());
document.addEventListener("keydown", ({ key }) => key === "Escape" && carried && putBack());
addEventListener("blur", () => carried && putBack());
// The card may have been played for its holder, whose time ran out.
document.addEventListener("board:after", () => carried && !byId(press.cardId) && putBack());

document.addEventListener(
  "click",
  (event) => {
    if (!swallowsClick || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

function pickUp({ pointerId }) {
  const card = byId(press.cardId);
  if (!card || card.closest("#gwent").querySelector(".gw-reader:popover-open")) return;
  // The board outlives every update, so the pointer's events keep coming.
  byId("board").setPointerCapture(pointerId);
  carried = copyOf(card);
  carried.classList.add("gw-carried");
  press.size = { width: Math.max(card.offsetWidth, 56), height: Math.max(card.offsetHeight, 72) };
  lift(card, { isCarried: true });
}

/** The card rides above the pointer, so that the gap can be seen. */
function follow(event) {
  const { width, height } = press.size;
  const spot = spotUnder(event);
  const rise = event.pointerType === "touch" ? 1.15 : 0.85;
  float(carried, { x: event.clientX - width / 2, y: event.clientY - height * rise, width, height });
  carried.toggleAttribute("data-over", Boolean(spot));
  aim(spot);
}

const spotUnder = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY).map(spotAt).find(Boolean);

function putBack() {
  const [copy, home] = [carried, liftedCard()?.getBoundingClientRect()];
  press = carried = null;
  if (!copy) return;
  swallowsClick = true;
  cancel();
  if (!home || isCalm()) return copy.remove();
  const now = copy.getBoundingClientRect();
  copy.animate({ translate: `${home.x - now.x}px ${home.y - now.y}px`, opacity: 0.3 }, { duration: 180, easing: "ease-in" }).onfinish = () => copy.remove();
}
