// Shows a hint over the table, until the game moves on.
import { toast } from "../toast.js";

const hint = document.getElementById("hint");

document.addEventListener("click", async (event) => {
  const link = event.target.closest("#ask-hint");
  if (!link) return;
  event.preventDefault();
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!response) return toast("The site cannot be reached. Try again in a moment.", "error");
  if (!response.ok) return toast(response.status < 500 ? await response.text() : "There is no hint just now.", "error");
  hint.innerHTML = await response.text();
  hint.togglePopover(true);
  hint.focus();
});

hint?.addEventListener("toggle", ({ newState }) => {
  const focused = document.activeElement;
  const isLost = focused === document.body || hint.contains(focused);
  if (newState === "closed" && isLost) document.getElementById("ask-hint")?.focus();
});
document.addEventListener("board:after", ({ detail: { from, to } }) => to > from && hint?.togglePopover(false));
