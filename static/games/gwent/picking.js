// The mulligan, and scouted cards. A tap or a click only marks a card, and a button makes the move. A key makes it at once.
import { _ } from "../../js/i18n.js";
import { toast } from "../../js/toast.js";
import { all, play } from "./parts.js";

const marked = () => all("[data-ui-picked]")[0];

function mark(card) {
  marked()?.removeAttribute("data-ui-picked");
  card?.setAttribute("data-ui-picked", card.dataset.pick);
}

document.addEventListener("click", (event) => {
  if (event.defaultPrevented) return;
  const card = event.target.closest("#gwent [data-pick]");
  if (card) {
    event.preventDefault();
    if (event.detail) mark(card === marked() ? null : card);
    else send(card);
  } else if (event.target.closest("#gw-pick-confirm")) {
    if (marked()) send(marked());
    else toast(_("First choose a card."));
  }
});

function send(card) {
  mark(null);
  play(card.dataset.pick);
}

// A mark belongs to the card, and not to the one that takes its place.
document.addEventListener("board:after", () => {
  if (marked() && marked().dataset.uiPicked !== marked().dataset.pick) mark(null);
});
