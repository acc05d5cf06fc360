// Tells the site that somebody is looking, which holds back mail, push and chat messages.
import { post } from "../forms.js";

const EVERY = 60_000;
// A page left open on an empty desk must not keep a turn from its player.
const IDLE_AFTER = 10 * 60_000;

const { content: url, dataset: { match, hasPush } } = document.querySelector("meta[name=visits]");
let touchedAt = Date.now();

function report() {
  if (!document.hidden && Date.now() - touchedAt < IDLE_AFTER) post(url, new URLSearchParams({ match }));
}

function touch() {
  touchedAt = Date.now();
}

for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, touch, { passive: true });
document.addEventListener("visibilitychange", () => {
  touch();
  report();
});
setInterval(report, EVERY);

// At a table, the news of that match needs no telling.
if (match) {
  report();
  document.body.addEventListener("hint-notices", report);
}

// Not every browser says when its push subscription changes, so each new tab has it checked.
if (hasPush !== undefined && !sessionStorage.getItem("push-checked")) {
  sessionStorage.setItem("push-checked", "yes");
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage("renew"));
}
