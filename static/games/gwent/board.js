// Gwent's table. Without these scripts, each move is a form.
import { _ } from "../../js/i18n.js";
import "./coin.js";
import "./dragging.js";
import "./picking.js";
import "./tapping.js";
import { remember, showChanges } from "./effects.js";
import { all, table } from "./parts.js";
import { liftedCard, review } from "./plan.js";

let focused = null;

document.addEventListener("board:before", () => {
  if (!table()) return;
  focused = table().querySelector(":focus-visible");
  remember();
});

document.addEventListener("board:after", ({ detail: { from, to } }) => {
  if (!table()) return;
  // The units that parted for a card must not slide back once it is there.
  table().toggleAttribute("data-ui-updating", true);
  review(to !== from);
  if (focused && !focused.checkVisibility() && !liftedCard() && table().dataset.phase !== "over") focusNext();
  if (to > from) showChanges(from);
  table().offsetWidth;
  table().removeAttribute("data-ui-updating");
});

// The outcome's button goes when it is pressed, so the focus moves on to what comes next.
document.addEventListener("click", (event) => {
  const outcome = event.target.closest(".gw-outcome");
  if (!outcome) return;
  event.preventDefault();
  outcome.open = false;
  if (!event.detail) focusNext();
});

/** The first thing that wants an answer. The site's own choice would be the opponent's leader. */
function focusNext() {
  const wanted = [".gw-outcome[open] summary", ".gw-picks .gw-card:enabled", ".gw-hand [data-playable]", ".gw-hand button", "#gw-coin"];
  wanted.flatMap(all).find((element) => element.checkVisibility())?.focus({ preventScroll: true });
}

// screens.css shows this in place of the prompt.
document.documentElement.style.setProperty("--gw-round-over", JSON.stringify(_("The round is over. Continue when you are ready.")));
