// Gwent's table. Without these scripts, each move is a form.
import "./coin.js";
import "./dragging.js";
import "./tapping.js";
import { remember, showChanges } from "./effects.js";
import { all, table } from "./parts.js";
import { review } from "./plan.js";

document.addEventListener("board:before", () => table() && remember());

document.addEventListener("board:after", ({ detail: { from, to } }) => {
  if (!table()) return;
  // The units that parted for a card must not slide back once it is there.
  table().toggleAttribute("data-ui-updating", true);
  review(to !== from);
  if (to > from) showChanges(from);
  table().offsetWidth;
  table().removeAttribute("data-ui-updating");
});

// The outcome's button goes when it is pressed, so the focus moves on to what comes next.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches(".gw-outcome:not([open])")) return;
    const next = all("#gw-keep, [data-playable]").find((button) => button.checkVisibility());
    if (document.activeElement === document.body || target.contains(document.activeElement)) next?.focus();
  },
  { capture: true },
);
