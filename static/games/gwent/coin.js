// Holding the coin passes. A click, from a pointer, a key or a screen reader, asks first.
import { byId, play } from "./parts.js";

const HOLD = 900;
const CLICK = 250;

let hold = null;
let wasHeld = false;

document.addEventListener("pointerdown", ({ target, button, timeStamp }) => {
  release();
  wasHeld = false;
  const coin = target.closest("#gw-coin");
  if (!coin || button !== 0) return;
  coin.toggleAttribute("data-ui-held", true);
  // This is progress rather than decoration, so it runs with reduced motion too.
  const ring = coin.querySelector("circle").animate({ strokeDashoffset: [1, 0] }, HOLD);
  ring.onfinish = pass;
  hold = { coin, ring, since: timeStamp };
});

function pass() {
  wasHeld = true;
  release();
  if (byId("gw-coin")) play("pass");
}

function release() {
  hold?.ring.cancel();
  hold?.coin.removeAttribute("data-ui-held");
  hold = null;
}

document.addEventListener("pointerup", ({ timeStamp }) => {
  if (hold) wasHeld = timeStamp - hold.since > CLICK;
  release();
});
document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!hold) return;
  const { x, y, width } = hold.coin.getBoundingClientRect();
  if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) > width * 0.75) release();
});
document.addEventListener("pointercancel", release);
addEventListener("blur", release);
// A hold that began before a move was not meant for what comes after it.
document.addEventListener("board:after", ({ detail: { from, to } }) => to !== from && release());
document.addEventListener("contextmenu", (event) => hold && event.preventDefault());
document.addEventListener("click", (event) => wasHeld && event.detail && event.target.closest("#gw-coin") && event.preventDefault());
