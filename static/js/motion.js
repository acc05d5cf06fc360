// Short animations for boards.
import { appearsIn } from "./presses.js";

const LAST_MOVE_SHOWN = 700;

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Let an element glide to where it now is, from another element or from a rectangle. */
export function travel(element, from, { delay = 0, duration = 320 } = {}) {
  if (!element || !from || isCalm()) return;
  const start = from.getBoundingClientRect?.() ?? from;
  const end = element.getBoundingClientRect();
  const x = start.x + start.width / 2 - (end.x + end.width / 2);
  const y = start.y + start.height / 2 - (end.y + end.height / 2);
  const zoom = element.currentCSSZoom ?? 1; // The big screen's.
  const frames = [{ translate: `${x / zoom}px ${y / zoom}px` }, { translate: "0 0" }];
  return element.animate(frames, { delay, duration, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards", composite: "add" });
}

/** The last move is seen before the result covers it. */
export function revealEnding() {
  const ending = document.getElementById("ending");
  if (!ending) return;
  ending.animate({ opacity: [0, 1] }, { delay: LAST_MOVE_SHOWN, duration: 250, fill: "backwards" });
  appearsIn(ending, LAST_MOVE_SHOWN);
}

export function confetti() {
  if (isCalm()) return;
  for (let index = 0; index < 60; index++) {
    const scrap = Object.assign(document.createElement("i"), { className: "confetti" });
    scrap.dataset.seat = index % 7;
    scrap.style.left = `${Math.random() * 100}vw`;
    document.body.append(scrap);
    const fall = { translate: `${Math.random() * 20 - 10}vw 105vh`, rotate: `1 1 0 ${720 + Math.random() * 720}deg` };
    const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 500, easing: "ease-in" };
    scrap.animate([fall], timing).onfinish = () => scrap.remove();
  }
}
