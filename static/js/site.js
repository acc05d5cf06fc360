// Loaded by every page.
import "./forms.js";
import "./presses.js";
import { _ } from "./i18n.js";
import { listen } from "./socket.js";
import { toast } from "./toast.js";

// A hint becomes the event `hint-<name>`, on which htmx fetches a partial. A burst makes one fetch.
const waitingHints = new Set();

function hint(name) {
  if (waitingHints.has(name)) return;
  waitingHints.add(name);
  setTimeout(() => {
    waitingHints.delete(name);
    document.body.dispatchEvent(new Event(`hint-${name}`));
  }, 150);
}

listen("hint", ({ name }) => hint(name));
// Hints sent before the socket was open are lost, so each partial is fetched once more.
listen("hello", () => {
  const triggers = [...document.querySelectorAll("[hx-trigger]")].map((it) => it.getAttribute("hx-trigger"));
  for (const [, name] of triggers.join().matchAll(/hint-([\w-]+)/g)) hint(name);
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(button.dataset.copy);
  } else {
    // Plain HTTP has no clipboard interface.
    const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
    button.after(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    button.focus();
  }
  button.closest(".menu:popover-open")?.hidePopover();
  toast(_("Copied."));
});
