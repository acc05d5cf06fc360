// Sends moves: from any form marked data-move, from the command line, and from boards' own scripts.
import { post } from "./forms.js";
import { _ } from "./i18n.js";
import { guardMove, isMoveTooSoon } from "./presses.js";
import { ask, isOpen } from "./socket.js";
import { refresh, version } from "./stage.js";
import { clearToasts, toast } from "./toast.js";

const DOUBLE_ENTER = 450;

let lastSentAt = -Infinity;
let lastCommand = "";
let send = (move, seen) => (isOpen() ? overSocket(move, seen) : overHttp(move, seen));

/** For a page with a board and no match. The sender resolves to a refusal's reason, or to null. */
export function sendMovesWith(sender) {
  send = sender;
}

/** Make a move, and resolve to whether it was accepted. A refusal is shown to the player. */
export async function play(move, seen = version()) {
  if (isMoveTooSoon()) {
    toast(_("The board had just changed, so that made no move."));
    return false;
  }
  lastSentAt = performance.now();
  const answer = send(move, seen);
  guardMove(answer);
  const why = await answer;
  if (why) toast(why, "error");
  else clearToasts();
  return !why;
}

async function overSocket(move, seen) {
  const answer = await ask({ type: "move", move, version: seen });
  // Sending again is safe: the server makes the same move from the same version only once.
  return answer ? answer.why : overHttp(move, seen);
}

async function overHttp(move, seen) {
  const why = await post("move/", new URLSearchParams({ move, version: seen }));
  await refresh();
  return why;
}

async function listMoves() {
  await htmx.ajax("GET", "moves/", { target: "#legal-moves", swap: "innerHTML" });
  const sheet = document.getElementById("legal-moves");
  sheet.togglePopover(true);
  sheet.querySelector("button")?.focus();
}

async function typed(line) {
  const text = line.value || lastCommand;
  const isEcho = !line.value && performance.now() - lastSentAt < DOUBLE_ENTER;
  if (!text || isEcho) return;
  line.value = "";
  if (text.trim() === "?" && document.getElementById("legal-moves")) return listMoves();
  lastCommand = text;
  if (!(await play(text)) && !line.value) {
    line.value = text;
    line.select();
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-move]")) return;
  event.preventDefault();
  if (form.id === "command") return typed(form.elements.move);
  const fields = new FormData(form, event.submitter);
  (event.submitter ?? form).closest(":popover-open")?.hidePopover();
  play(fields.getAll("move").filter(Boolean).join(" "));
});

// A key that is held down makes no move again.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.closest("#stage")) event.preventDefault();
});
