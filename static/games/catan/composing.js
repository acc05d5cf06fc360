// The trade panel and the discard picker: cards that count up when tapped, and drafts that end when they are done with.
import { _ } from "../../js/i18n.js";
import { toast } from "../../js/toast.js";

const part = (name) => document.getElementById(`catan-${name}`);
const chosen = (within) => [...within.querySelectorAll("select")].reduce((sum, list) => sum + list.selectedIndex, 0);
const stillWanted = (picker) => Number(picker.dataset.wanted) - chosen(picker);
const isFilled = (side) => chosen(part(side)) || part(`${side}-any`).matches(":checked:enabled");
// The draft may be only an offer's terms, copied to be countered, and so not the player's own work.
let isCopy = false;

function step(stepper, by) {
  const list = stepper.querySelector("select");
  const { resource } = stepper.dataset;
  const side = stepper.id.split("-")[1];
  const count = list.selectedIndex + by;
  const picker = stepper.closest("[data-wanted]");
  if (picker && by > stillWanted(picker)) return toast(_("That is enough. Take one back to choose another."));
  if (count >= list.length) return toast(stepper.dataset.limit);
  list.selectedIndex = Math.max(0, count);
  isCopy = false;
  if (!picker && by > 0) part(`${side === "give" ? "take" : "give"}-${resource}-count`).selectedIndex = 0;
  if (!picker) part(`${side}-any`).checked = false;
  showTally();
}

/** "Any" stands alone on its side, and on one side only. */
function chooseAny(side) {
  for (const list of part(side).querySelectorAll("select")) list.selectedIndex = 0;
  part(`${side === "give" ? "take" : "give"}-any`).checked = false;
}

/** What is folded away is no part of the offer. */
function foldExtras() {
  for (const box of part("proposal").querySelectorAll("[type=checkbox]")) box.checked = false;
}

function showTally() {
  const picker = part("discards");
  if (picker) part("discard-tally").textContent = _("{chosen} of {wanted}", { chosen: chosen(picker), wanted: picker.dataset.wanted });
}

/** A counter-offer starts from the offer's own terms, unless there is a draft. */
function startCounter() {
  if (!part("replies") || (chosen(part("proposal")) && !isCopy)) return;
  part("proposal").reset();
  isCopy = true;
  for (const { list, count } of offeredTerms()) list.selectedIndex = Math.min(count, list.length - 1);
}

/** Each amount of the open offer, with the list that stands for it in a counter-offer. */
function offeredTerms() {
  return [...document.querySelectorAll(".catan-terms [data-resource]")].map((amount) => ({
    list: part(`${amount.closest("[data-side]").dataset.side}-${amount.dataset.resource}-count`),
    count: Number(amount.dataset.count),
  }));
}

function repeatsOffer() {
  const terms = offeredTerms();
  const total = terms.reduce((sum, { count }) => sum + count, 0);
  return chosen(part("proposal")) === total && terms.every(({ list, count }) => list.selectedIndex === count);
}

/** The sheet may cover the button that opened it, so the keyboard goes along. */
function openTrade() {
  startCounter();
  if (!part("trade").matches(":has(:focus-visible)")) return;
  [...part("composer").querySelectorAll(".segments :checked, select, .catan-choice input")].find((it) => it.checkVisibility())?.focus();
}

function closeTrade() {
  if (!part("trade")) return;
  if (part("composer").contains(document.activeElement)) part("trade").firstElementChild.focus();
  part("trade").open = false;
}

function endDraft() {
  closeTrade();
  part("proposal")?.reset();
  part("exchange")?.reset();
}

/** A card in the hand goes to the discard, or else into a trade. */
function tapHand(resource) {
  if (part("discard")) return step(part(`discard-${resource}`), 1);
  if (!part("trade")?.checkVisibility()) return;
  part("trade").open = true;
  if (part("proposal")?.checkVisibility()) step(part(`give-${resource}`), 1);
  else part(`pay-${resource}`).checked = true;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#catan [data-step]");
  const card = target.closest("#catan-resources li");
  if (button) step(button.parentElement, Number(button.dataset.step));
  else if (card) tapHand(card.dataset.resource);
  else if (target.closest("#catan-counter")) part("trade").open = !part("trade").open;
  else if (target.closest("#catan-trade-close")) closeTrade();
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("#catan-proposal")) isCopy = false;
  if (target.matches(".catan-wild :checked")) chooseAny(target.id.split("-")[1]);
  if (target.matches("#catan-more:not(:checked)")) foldExtras();
  showTally();
});
document.addEventListener("toggle", ({ target }) => target === part("trade") && target.open && openTrade(), { capture: true });
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.closest("#catan-composer, #catan-trade")) closeTrade();
});

function objection({ target: form, submitter }) {
  if (form === part("exchange") && submitter?.hidden) return _("Now choose what you get.");
  const picker = form.querySelector("[data-wanted]");
  if (picker && stillWanted(picker) > 0) return _("Choose {missing} more.", { missing: stillWanted(picker) });
  if (form === part("proposal") && !(isFilled("give") && isFilled("take"))) return _("Choose both what you give and what you get.");
  if (form === part("proposal") && part("replies") && repeatsOffer()) return _("These are the offer's own terms. Change them, or accept it.");
}

// Each trade with the bank begins afresh, so no second tap repeats it. On the window, this comes after the move is sent.
addEventListener("submit", ({ target: form, submitter }) => {
  if (form === part("exchange") && !form.querySelector(":focus-visible") && !submitter.hidden) form.reset();
});
document.addEventListener("click", (event) => {
  if (!event.target.closest("#catan-receive button") || part("exchange").checkValidity()) return;
  event.preventDefault();
  toast(_("First choose what you give."));
});

let isEnding = false;
document.addEventListener(
  "submit",
  (event) => {
    const why = objection(event);
    if (why) {
      event.preventDefault();
      return toast(why, "error");
    }
    const move = new FormData(event.target, event.submitter).get("move") ?? "";
    const [verb] = move.split(" ");
    isEnding = ["end", "confirm", "counter"].includes(verb) || (isCopy && ["accept", "decline"].includes(verb));
  },
  { capture: true },
);

// Only the player's own last word on a trade ends a draft, and only once the game has taken it.
document.addEventListener("socket:refused", () => (isEnding = false));
document.addEventListener("board:after", () => {
  if (isEnding && !part("replies") && !part("withdraw")) {
    endDraft();
    isEnding = isCopy = false;
  }
  showTally();
});
