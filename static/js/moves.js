// Sends moves: from any form marked data-move, from the command line, and from boards' own scripts.
import { post } from "./forms.js";
import { isOpen, listen, send } from "./socket.js";
import { refresh, version } from "./stage.js";
import { clearToasts, toast } from "./toast.js";

const DOUBLE_CLICK = 450;

const unanswered = [];
let lastSentAt = -Infinity;
let lastCommand = "";

/** Make a move, and resolve to whether it was accepted. A refusal is shown to the player. */
export async function play(move, seen = version()) {
  lastSentAt = performance.now();
  const why = await (isOpen() ? overSocket(move, seen) : overHttp(move, seen));
  if (why) toast(why, "error");
  else clearToasts();
  return !why;
}

function overSocket(move, seen) {
  send({ type: "move", move, version: seen });
  return new Promise((resolve) => unanswered.push({ move, seen, resolve }));
}

async function overHttp(move, seen) {
  const why = await post("move/", new URLSearchParams({ move, version: seen }));
  await refresh();
  return why;
}

listen("done", () => unanswered.shift()?.resolve(null));
listen("refused", ({ why }) => (unanswered.length ? unanswered.shift().resolve(why) : toast(why, "error")));
// Sending again is safe: the server makes the same move from the same version only once.
listen("lost", () => unanswered.splice(0).forEach(({ move, seen, resolve }) => resolve(overHttp(move, seen))));

async function listMoves() {
  await htmx.ajax("GET", "moves/", { target: "#legal-moves", swap: "innerHTML" });
  const sheet = document.getElementById("legal-moves");
  sheet.togglePopover(true);
  sheet.querySelector("button")?.focus();
}

async function typed(line) {
  const text = line.value || lastCommand;
  if (!text) return;
  line.value = "";
  if (text.trim() === "?") return listMoves();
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
  play(fields.getAll("move").filter(Boolean).join(" "), Number(fields.get("version")));
});

// The board can change between the two halves of a double click, and the second would then be a new move.
document.addEventListener(
  "click",
  (event) => {
    const isEcho = event.detail > 1 && performance.now() - lastSentAt < DOUBLE_CLICK;
    if (isEcho && event.target.closest("#stage")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
