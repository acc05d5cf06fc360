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

function hintAll() {
  const triggers = [...document.querySelectorAll("[hx-trigger]")].map((it) => it.getAttribute("hx-trigger"));
  for (const [, name] of triggers.join().matchAll(/hint-([\w-]+)/g)) hint(name);
}

listen("hint", ({ name }) => hint(name));
// Hints sent before the socket was open, or while the page slept, are lost. So each partial is fetched once more.
listen("hello", hintAll);
listen("waking", hintAll);

// Before iOS 18.3, a tap outside a popover closes it only if the page listens for taps.
document.body.addEventListener("pointerdown", () => {});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(button.dataset.copy);
  } else {
    // Plain HTTP has no clipboard interface. A phone opens no keyboard for a read-only field, and an iPhone needs the range.
    const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
    button.after(field);
    field.select();
    field.setSelectionRange(0, field.value.length);
    document.execCommand("copy");
    field.remove();
    button.focus();
  }
  button.closest(".menu:popover-open")?.hidePopover();
  toast(_("Copied."));
});
