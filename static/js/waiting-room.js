// Answers a live table's call for a player who is plainly there, and leaves a table that has closed.
import { post } from "./forms.js";
import { listen } from "./socket.js";

// A page left open on an empty desk must not start a match.
const IDLE_AFTER = 2 * 60_000;

let touchedAt = Date.now();
let isAnswering = false;

async function answer() {
  const isThere = !document.hidden && Date.now() - touchedAt < IDLE_AFTER;
  if (isAnswering || !isThere || !document.getElementById("ready")) return;
  isAnswering = true;
  await post("ready/");
  isAnswering = false;
}

function touch() {
  touchedAt = Date.now();
}

for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, touch, { passive: true });
document.addEventListener("board:after", answer);
document.addEventListener("visibilitychange", () => {
  touch();
  answer();
});
addEventListener("pagehide", () => {
  if (document.querySelector("[data-seated] [data-calling]")) post("ready/", new URLSearchParams("gone"));
});

listen("gone", () => location.replace(document.getElementById("main").dataset.closed));
