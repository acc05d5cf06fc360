// Plays a card by taps, clicks or keys: first the card, and then each spot.
import { toast } from "../../js/toast.js";
import { byId } from "./parts.js";
import { aim, aimedAt, cancel, choose, isSent, lift, liftedCard, whyNot } from "./plan.js";
import { read } from "./reading.js";
import { spotAt, spots } from "./spots.js";

const FINGER = 44;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let isTouch = false;
document.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
// A mouse that lies still is sent over whatever moves beneath it, and must not undo a finger's aim.
document.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
  if (pointerType === "mouse" && (movementX || movementY)) isTouch = false;
});

document.addEventListener("click", (event) => {
  const { target, detail } = event;
  if (event.defaultPrevented || !target.closest("#gwent") || target.closest(".gw-reader")) return;
  const spot = spotAt(target);
  const card = target.closest("button.gw-card:not([name=move]), .gw-magnify");
  const isByKey = !detail;
  if (spot || card) event.preventDefault();

  if (spot) tapSpot(spot, isByKey);
  else if (card) tapCard(card, isByKey);
  else if (target.closest("[data-reads]")) read(liftedCard());
  else if (target.closest("button.gw-row-head")) toast(target.closest("button").title);
  else if (target.closest("[data-cancels]") || !target.closest("button, .gw-guide, .gw-sheet")) takeBack();
});

function tapCard(card, isByKey) {
  if (card === liftedCard()) return takeBack();
  if (!card.matches("[data-playable]") || isSent()) return read(card, card.dataset.opening && !isSent() && whyNot());
  lift(card);
  if (isByKey) spots()[0]?.focus();
}

/** Where a finger could hit the wrong spot, the first tap only shows which one it hit. */
function tapSpot(spot, isByKey) {
  const needsSecondTap = isTouch && !isByKey && spot.offsetWidth < FINGER && aimedAt() !== spot.dataset.uiChoice;
  if (needsSecondTap) return aim(spot, { asksAgain: true });
  choose(spot);
  if (isByKey) spots()[0]?.focus();
}

function takeBack() {
  if (isSent()) return;
  const card = liftedCard();
  const hadFocus = byId("gwent").querySelector(":focus-visible");
  cancel();
  if (hadFocus) card?.focus();
}

document.addEventListener("pointerover", ({ target, pointerType, buttons }) => pointerType === "mouse" && !isTouch && !buttons && aim(spotAt(target)));
document.addEventListener("focusin", ({ target }) => spotAt(target)?.matches(":focus-visible") && aim(target));

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && liftedCard() && !document.querySelector(".gw-sheet:popover-open:not(.gw-peek)")) return takeBack();
  if (!ARROWS[key] || event.altKey || !target.matches("#gwent :is(.gw-card, .gw-spot)")) return;
  event.preventDefault();
  const cards = () => [...(target.closest(".gw-sheet") ?? byId("gwent")).querySelectorAll("button.gw-card")];
  nearest(target, ARROWS[key], spotAt(target) ? spots() : cards())?.focus();
});

/** The closest of the others that lies in a direction. Sideways, it must be on the same line. */
function nearest(from, [right, down], others) {
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = centre(from);
  const steps = others
    .filter((other) => other.checkVisibility())
    .map((other) => ({ other, x: centre(other).x - start.x, y: centre(other).y - start.y }))
    .filter(({ x, y }) => (Math.abs(y) < from.offsetHeight / 2 ? x * right > 0 : y * down > 0));
  const distance = ({ x, y }) => Math.abs(x) + 10 * Math.abs(y);
  return steps.sort((a, b) => distance(a) - distance(b))[0]?.other;
}
