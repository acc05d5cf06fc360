// Keeps the table's regions up to date. Boards listen on the document for `board:before` and
// `board:after`, whose detail has the versions `from` and `to`. On page load, the two are equal.
import { morph } from "./regions.js";
import { beat, isOpen, listen } from "./socket.js";

const POLL_EVERY = 4_000;

export const stage = () => document.getElementById("stage");
export const version = () => Number(stage().dataset.version);
const revision = () => Number(stage().dataset.revision);
const shown = () => ({ revision: revision(), version: version() });

let queue = Promise.resolve();

function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

/** Apply an update, after those before it, unless the page already has a later one. */
export function show(update) {
  queue = queue.then(() => apply(update)).catch(reportError);
  return queue;
}

async function apply(update) {
  if (update.revision <= revision()) return;
  // One before it was lost. The heartbeat says what the page shows, and is answered with all of it.
  if (update.since !== undefined && update.since !== revision()) return beat();
  const from = version();
  const board = document.getElementById("board");
  const hadFocus = board?.contains(document.activeElement) && document.activeElement.matches(":focus-visible");
  emit("board:before", { from });
  await morph(update.regions);
  const lines = addToLog(update.log ?? "", from);
  if (hadFocus) keepFocusIn(document.getElementById("board"));
  emit("board:after", { from, to: version(), lines });
}

/** A fetch and the socket can both bring the same lines. */
function addToLog(html, after) {
  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  const lines = [...parsed.content.children].filter((line) => Number(line.dataset.move) > after);
  document.getElementById("log").append(...lines);
  for (const line of lines) if (line.dataset.undoes) strikeOutBefore(line);
  return lines;
}

function strikeOutBefore(undo) {
  const first = Number(undo.dataset.undoes);
  for (let line = undo; line && Number(line.dataset.move) >= first; line = line.previousElementSibling) {
    line.toggleAttribute("data-undone", !line.dataset.undoes);
  }
}

/** The card that had the focus may have been played, or its panel hidden. */
function keepFocusIn(board) {
  const focused = document.activeElement;
  if (focused !== board && board.contains(focused) && focused.checkVisibility()) return;
  const playable = board.querySelectorAll("button:not([aria-disabled=true], :disabled)");
  ([...playable].find((button) => button.checkVisibility()) ?? board).focus({ preventScroll: true });
}

/** Ask over HTTP, for when there is no socket. */
export async function refresh() {
  const query = new URLSearchParams(shown());
  const response = await fetch(`?${query}`, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (response?.status === 200) await show(await response.json());
}

// These serve a page with no script, and updates do not keep them current.
for (const field of document.querySelectorAll("[data-move] [name=version]")) field.remove();

listen("reporting", (report) => Object.assign(report, shown()));
listen("update", show);
listen("closed", () => location.reload());
if (document.body.dataset.socket) setInterval(() => isOpen() || document.hidden || refresh(), POLL_EVERY);
document.addEventListener("DOMContentLoaded", () => emit("board:after", { from: version(), to: version(), lines: [] }));
