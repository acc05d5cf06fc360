// Plays a card by taps, clicks or keys: first the card, and then each spot.
import { toast } from "../../js/toast.js";
import { all, byId } from "./parts.js";
import { aim, aimedAt, cancel, choose, isSent, lift, liftedCard, propose, touchedCard, whyNot } from "./plan.js";
import { read } from "./reading.js";
import { spotAt, spotFor, spots } from "./spots.js";

const FINGER = 44;
const SLIP = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let isTouch = false;
document.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"));
// A mouse that lies still is sent over whatever moves beneath it, and must not undo a finger's aim.
document.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
  if (pointerType === "mouse" && (movementX || movementY)) isTouch = false;
});

document.addEventListener("click", (event) => {
  const { target, detail } = event;
  if (event.defaultPrevented || !target.closest("#gwent") || target.closest(".gw-reader")) return;
  const spot = spotAt(target);
  const card = target.closest("button.gw-card:not([data-pick]), .gw-magnify");
  const isByKey = !detail;
  if (spot || card) event.preventDefault();

  if (spot && isTouch && !isByKey) touchSpot(spot, event);
  else if (spot) pressSpot(spot, isByKey);
  else if (card) tapCard(card, isByKey);
  else if (target.closest("#gw-confirm")) pressSpot(spotFor(aimedAt()), isByKey);
  else if (target.closest("[data-reads]")) read(touchedCard() ?? liftedCard());
  else if (target.closest("button.gw-row-head")) toast(target.closest("button").title);
  else if (target.closest("[data-cancels]") || !target.closest("button, .gw-guide, .gw-sheet")) takeBack();
});

function tapCard(card, isByKey) {
  if (card === liftedCard()) return takeBack();
  if (!card.matches("[data-playable]") || isSent()) return read(card, card.dataset.opening && !isSent() && whyNot());
  lift(card);
  if (isByKey) spots()[0]?.focus();
}

/** A finger reads by tapping, and can miss. So only bare, wide ground is chosen at once: anything else is aimed at, to be confirmed. */
function touchSpot(spot, point) {
  const card = spot.matches(".gw-card") ? spot : nearestTo(point, "#gw-field .gw-units > .gw-card");
  const weather = !card && nearestTo(point, "#gw-field button.gw-row-head");
  if (weather) return toast(weather.title);
  if (card && card === touchedCard() && spot.dataset.uiChoice === aimedAt()) return read(card);
  const isBare = !card && spot.offsetWidth >= FINGER && !nearestTo(point, ".gw-gap:not([data-settled])");
  if (isBare) choose(spot);
  else propose(spot, card);
}

/** The one that a finger is on, or has just missed. */
function nearestTo({ x, y }, selector) {
  const distance = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom);
  };
  return all(selector).filter((it) => distance(it) <= SLIP).sort((a, b) => distance(a) - distance(b))[0];
}

function pressSpot(spot, isByKey) {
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
