// Keeps the table's partials up to date. Boards listen on the document for `board:before` and
// `board:after`, whose detail has the versions `from` and `to`. On page load, the two are equal.
import { isOpen, listen } from "./socket.js";

const POLL_EVERY = 4_000;

export const stage = () => document.getElementById("stage");
export const version = () => Number(stage().dataset.version);

let queue = Promise.resolve();

function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

/** Morph an update in, after those before it, unless the page already has a later one. */
export function show(revision, html) {
  queue = queue.then(() => swap(revision, html)).catch(reportError);
  return queue;
}

async function swap(revision, html) {
  if (revision <= Number(stage().dataset.revision)) return;
  const from = version();
  const log = document.getElementById("log");
  const known = log.children.length;
  const board = document.getElementById("board");
  const hadFocus = board?.contains(document.activeElement) && document.activeElement.matches(":focus-visible");

  emit("board:before", { from });
  await htmx.swap({ text: html, sourceElement: document.body, target: document.body, swap: "none" });
  const arrived = [...log.children].slice(known);
  // A fetch and the socket can both bring the same lines.
  for (const line of arrived) if (Number(line.dataset.move) <= from) line.remove();
  if (hadFocus) keepFocusIn(document.getElementById("board"));
  emit("board:after", { from, to: version(), lines: arrived.filter((line) => line.isConnected) });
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
  const response = await fetch(`?version=${version()}`, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (response?.ok) await show(Number(response.headers.get("Revision")), await response.text());
}

listen("opening", (url) => url.searchParams.set("version", version()));
listen("state", ({ revision, html }) => show(revision, html));
listen("closed", () => location.reload());
if (document.body.dataset.socket) setInterval(() => isOpen() || document.hidden || refresh(), POLL_EVERY);
document.addEventListener("DOMContentLoaded", () => emit("board:after", { from: version(), to: version(), lines: [] }));
