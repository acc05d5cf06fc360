// Lets through only a press that was meant. No other script hears of one that closes a popover, that is the
// second half of a double tap, or that lands on what has just changed. Keys and screen readers always pass.
import { controlAt, covers, meaningOf, pointOn, popoverClosedBy, survey, surveyAround } from "./press-targets.js";
import { recall, remember } from "./storage.js";

// About as long as it takes to see a change and to stop a finger.
const MOMENT = 500;
const AFTER_A_MOVE = 800;
const AFTER_A_STRAY = 300;
const SLOP = 16;

const appearing = new WeakMap();
let changes = [];
let boardChangedAt = -Infinity;
// The press under way, and the latest that was not itself the second half of a double tap.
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
    // What the player has scrolled since was not moved by the change. A fixed control stays put.
    return [aim.y, aim.y + scrollY - (change.scrollY ?? scrollY)].every((y) => {
      const were = change.before.filter(({ box }) => covers(box, { x: aim.x, y })).map((it) => it.meaning);
      return (control && !were.includes(meaning)) || were.some((it) => !change.after.has(it));
    });
  });
}

const causeOfMove = () => (last && performance.now() < last.until ? last : null);

/** What a press on no control means is for the board's script to say, so any change to the board may have altered it. */
export function isMoveTooSoon() {
  const cause = causeOfMove();
  return cause?.meaning === "" && !cause.hasMoved && cause.at < boardChangedAt + MOMENT;
}

/** The press that is making a move is not repeated, until a moment after the move's answer. */
export async function guardMove(answer) {
  const cause = causeOfMove();
  if (!cause) return;
  cause.hasMoved = true;
  prolong(cause, AFTER_A_MOVE);
  await answer;
  prolong(cause, MOMENT);
}

function prolong(it, time) {
  it.until = Math.max(it.until, performance.now() + time);
}

/** A second tap may repeat what made no move, such as a plus, or go to a neighbour that was there all along. */
function isEcho(event) {
  if (!last || event.timeStamp > last.until) return false;
  const meaning = meaningOf(controlAt(event.target));
  const was = last.around(event);
  if (meaning === last.meaning) return last.hasMoved && (meaning !== "" || was !== undefined);
  return was !== undefined && was !== meaning;
}

/** In place of `surveyAround`, where the player cannot have seen what lies near a point. */
function unseenAround({ x, y }) {
  return (point) => (Math.hypot(point.x - x, point.y - y) < 2 * SLOP ? null : undefined);
}

function lastOfThePageBefore() {
  const saved = JSON.parse(recall("sessionStorage", "press"));
  return saved && { around: unseenAround(saved), until: performance.now() + Math.min(saved.until - Date.now(), MOMENT) };
}

function begin(event) {
  const { target, x, y, timeStamp: at } = event;
  // A screen reader's pointer has no size or no type.
  const isJudged = event.button === 0 && event.width && event.pointerType;
  if (!isJudged) return forget();
  press = { target, x, y, at, isDown: true, isStray: true, until: at };
  if (isEcho(event)) return;
  last = press;
  if (popoverClosedBy(target)) return ignore(MOMENT);
  if (ignoreIfChanged(target)) return;
  Object.assign(press, { isStray: false, meaning: meaningOf(controlAt(target)), around: surveyAround(event), lingers: MOMENT });
  prolong(press, MOMENT);
}

function forget() {
  press = last = null;
}

function ignore(lingers) {
  Object.assign(press, { isStray: true, meaning: null, around: unseenAround(press), lingers });
}

/** The control blinks, so that the player knows to press again. */
function ignoreIfChanged(element) {
  if (!hasJustChanged(element, press, press.at)) return false;
  ignore(AFTER_A_STRAY);
  controlAt(element)?.animate({ opacity: [0.4, 1] }, 250);
  return true;
}

const isOvertaken = () => !press.isStray && !press.hasMoved && changes.some(({ at }) => at >= press.at);

function end(event) {
  const { target, x, y } = press;
  press.isDown = false;
  const isTap = Math.hypot(event.x - x, event.y - y) < SLOP;
  if (isTap && isOvertaken() && ignoreIfChanged(document.elementFromPoint(x, y))) {
    target.dispatchEvent(new PointerEvent("pointercancel", event));
  }
  if (press !== last) return;
  prolong(press, press.lingers);
  remember("sessionStorage", "press", JSON.stringify({ x, y, until: Date.now() + MOMENT }));
}

function click(event) {
  if (!event.detail) return;
  // An update can come even between the finger's leaving and its click.
  if (isOvertaken()) ignoreIfChanged(event.target);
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
listen("click", (event) => press && click(event));
listen("pointercancel", forget);
listen("keydown", () => (last = null));
for (const type of ["pointerdown", "pointerup", "touchstart", "touchend", "mousedown", "mouseup"]) listen(type, swallow);
document.addEventListener("htmx:before:swap", beforeChange);
document.addEventListener("htmx:after:swap", () => {
  for (const change of changes) change.scrollY ??= scrollY;
});
document.addEventListener("board:after", ({ detail: { from, to } }) => {
  if (to !== from) boardChangedAt = performance.now();
});
