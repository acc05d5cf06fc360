// Shows a hint over the table, until the game moves on.
import { request } from "../forms.js";
import { version } from "../stage.js";
import { toast } from "../toast.js";

const hint = document.getElementById("hint");

document.addEventListener("click", async (event) => {
  const link = event.target.closest("#ask-hint");
  if (!link) return;
  event.preventDefault();
  if (link.hasAttribute("data-ui-thinking")) return;
  link.toggleAttribute("data-ui-thinking", true);
  const { response, why } = await request(link.href);
  link.removeAttribute("data-ui-thinking");
  if (why) return toast(why, "error");
  hint.innerHTML = await response.text();
  if (version() > Number(hint.querySelector("[name=version]").value)) return; // The game has moved on.
  hint.togglePopover(true);
  hint.focus();
});

hint?.addEventListener("toggle", ({ newState }) => {
  const focused = document.activeElement;
  const isLost = focused === document.body || hint.contains(focused);
  if (newState === "closed" && isLost) document.getElementById("ask-hint")?.focus();
});
document.addEventListener("board:after", ({ detail: { from, to } }) => to > from && hint?.togglePopover(false));
