// Lets through only a press that was meant. No other script hears of one that closes a popover, that is the
// second half of a double tap, or that lands on what has just changed. Keys and screen readers always pass.
import { controlAt, covers, meaningOf, pointOn, popoverClosedBy, survey, surveyAround } from "./press-targets.js";
import { recall, remember } from "./storage.js";

// About as long as it takes to see a change and to stop a finger.
const MOMENT = 500;
const AFTER_A_MOVE = 800;
const SLOP = 16;

const appearing = new WeakMap();
let changes = [];
// The press under way, and the last that was let through.
let press = null;
let last = lastOfThePageBefore();

/** Call this just before a script changes controls unasked. What htmx swaps or morphs needs no call. */
export function beforeChange() {
  const now = performance.now();
  const since = (press?.isDown ? press.at : now) - 2 * MOMENT;
  changes = [...changes.filter(({ at }) => at > since), { at: now, before: survey() }];
}

/** For an element that is on the page, and comes into sight only after so many milliseconds. */
export function appearsIn(element, delay) {
  appearing.set(element, performance.now() + delay);
}

/** The press that is making a move is not repeated, until a moment after the move's answer. */
export async function guardMove(answer) {
  const cause = last;
  if (!cause || performance.now() > cause.until) return;
  Object.assign(cause, { hasMoved: true, until: performance.now() + AFTER_A_MOVE });
  await answer;
  cause.until = Math.max(cause.until, performance.now() + MOMENT);
}

/** Whether what lies at a point has appeared, moved or changed its meaning, from a moment before `time` until now. */
export function hasJustChanged(element, point, time = performance.now()) {
  for (let it = element; it; it = it.parentElement) if (time < appearing.get(it) + MOMENT) return true;
  const control = controlAt(element);
  const [meaning, aim] = [meaningOf(control), pointOn(control, point)];
  return changes.some((change) => {
    if (time > change.at + MOMENT) return false;
    change.after ??= new Set(survey().map((it) => it.meaning));
    // Then the player has opened it since.
    if (control && !change.after.has(meaning)) return false;
    const were = change.before.filter(({ box }) => covers(box, aim)).map((it) => it.meaning);
    return (control && !were.includes(meaning)) || were.some((it) => !change.after.has(it));
  });
}

/** A second tap may repeat what made no move, such as a plus, or go to a neighbour that was there all along. */
function isEcho(event) {
  if (!last || event.timeStamp > last.until) return false;
  const meaning = meaningOf(controlAt(event.target));
  const was = last.around(event);
  if (meaning === last.meaning) return last.hasMoved && (meaning !== "" || was !== undefined);
  return was !== undefined && was !== meaning;
}

function lastOfThePageBefore() {
  const { x, y, until } = JSON.parse(recall("sessionStorage", "press")) ?? {};
  if (!until) return null;
  const around = (point) => (Math.hypot(point.x - x, point.y - y) < 2 * SLOP ? null : undefined);
  return { around, until: performance.now() + Math.min(until - Date.now(), MOMENT) };
}

function begin(event) {
  const { target, x, y, timeStamp: at } = event;
  // A screen reader's pointer has no size or no type.
  const isJudged = event.button === 0 && event.width && event.pointerType;
  press = isJudged ? { target, x, y, at, isDown: true, closes: popoverClosedBy(target) } : null;
  if (!press) return;
  press.isStray = Boolean(press.closes) || isEcho(event) || isTooSoon(target, event);
  if (press.isStray && !press.closes) return;
  press.meaning = press.closes ? null : meaningOf(controlAt(target));
  press.around = surveyAround(event);
}

/** The control blinks, so that the player knows to press again. */
function isTooSoon(element, point) {
  if (!hasJustChanged(element, point, press.at)) return false;
  controlAt(element)?.animate({ opacity: [0.4, 1] }, 250);
  return true;
}

function end(event) {
  const { target, x, y, at, meaning, around } = press;
  const isTap = Math.hypot(event.x - x, event.y - y) < SLOP;
  press.isDown = false;
  if (!press.isStray && isTap && changes.some((change) => change.at > at)) {
    press.isStray = isTooSoon(document.elementFromPoint(x, y), press);
    if (press.isStray) target.dispatchEvent(new PointerEvent("pointercancel", event));
  }
  if (!around) return;
  last = { meaning, around, hasMoved: false, until: event.timeStamp + MOMENT };
  remember("sessionStorage", "press", JSON.stringify({ x, y, until: Date.now() + MOMENT }));
}

function click(event) {
  if (!press || !event.detail) return;
  // An update can come even between the finger's leaving and its click.
  if (!press.isStray && changes.some((change) => change.at > press.at)) press.isStray = isTooSoon(event.target, event);
  swallow(event);
  press = null;
}

function swallow(event) {
  if (!press?.isStray) return;
  event.stopImmediatePropagation();
  if (event.type === "click" || event.type === "mousedown") event.preventDefault();
}

const listen = (type, listener) => addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });

listen("pointerdown", (event) => event.isPrimary && begin(event));
listen("pointerup", (event) => event.isPrimary && press && end(event));
listen("pointercancel", () => (press = null));
listen("click", click);
for (const type of ["pointerdown", "pointerup", "touchstart", "touchend", "mousedown", "mouseup"]) listen(type, swallow);
document.addEventListener("htmx:before:swap", beforeChange);
