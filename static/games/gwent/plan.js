// The move being put together: a card is lifted, given a place, and then given a target.
// Dragging, tapping and the keyboard all work through this, and it is drawn anew after each update.
import { _ } from "../../js/i18n.js";
import { hideConfirmation, hideGuide, showConfirmation, showGuide } from "./guide.js";
import { all, byId, nameOf, play, scriptData, table } from "./parts.js";
import { clearSpots, lightField, lightPlaces, lightTargets, markAimed, openGap, ownGraveyard, spotFor } from "./spots.js";

let plan = null;

export const liftedCard = () => plan && byId(plan.cardId);
export const isSent = () => Boolean(plan?.isSent);
export const aimedAt = () => plan?.aim;
export const touchedCard = () => byId(plan?.proposal?.touchedId);

const moveText = (opening, place, target) => [opening, place, target && `target ${target}`].filter(Boolean).join(" ");

/** For each place that "play CARD" or "leader" can go to, the targets that it can then have. A spell's one place is "". */
function placesFor(opening) {
  const { moves, lists } = scriptData();
  const ways = moves.filter(([it]) => it === opening);
  return new Map(ways.flatMap(([, places, targets]) => lists[places].map((place) => [place, lists[targets]])));
}

export function lift(card, { isCarried = false } = {}) {
  plan = { cardId: card.id, opening: card.dataset.opening, isCarried };
  draw();
}

export function cancel() {
  if (plan?.step === "graveyard") ownGraveyard()?.togglePopover(false);
  plan = null;
  draw();
}

/** Show what choosing this spot would do. */
export function aim(spot) {
  if (!plan || plan.isSent) return;
  if (plan.proposal && plan.aim !== spot?.dataset.uiChoice) {
    Object.assign(plan, { aim: undefined, proposal: null });
    hideConfirmation();
    showGuide(plan.words, liftedCard());
  }
  plan.aim = spot?.dataset.uiChoice;
  markAimed(spot);
  if (plan.step === "place") openGap(plan.aim, liftedCard());
  if (plan.proposal) askToConfirm(spot);
}

/** Aim at a spot, tell of the card that was touched there, and wait for a press that confirms. */
export function propose(spot, touched) {
  Object.assign(plan, { aim: spot.dataset.uiChoice, proposal: { touchedId: touched?.id } });
  aim(spot);
}

function askToConfirm(spot) {
  const [card, touched] = [liftedCard(), touchedCard()];
  const name = nameOf(card);
  if (plan.step === "graveyard") return showConfirmation(_("Revive {card}", { card: nameOf(spot) }), ownGraveyard());
  const isAimedAtUnit = plan.step === "target" && spot === touched;
  const whether = plan.step === "field" ? _("Play {card}?", { card: name }) : _("Play {card} here?", { card: name });
  const question = isAimedAtUnit ? _("{card} on {target}?", { card: name, target: nameOf(spot) }) : whether;
  showGuide(question, card, touched);
  showConfirmation(plan.step === "place" && placesFor(plan.opening).get(plan.aim).length ? table().dataset.placeLabel : table().dataset.playLabel);
}

export function choose(spot) {
  const choice = spot.dataset.uiChoice;
  Object.assign(plan, { aim: undefined, proposal: null, isCarried: false });
  if (plan.step === "target" || plan.step === "graveyard") return send(choice);
  plan.place = choice;
  if (!placesFor(plan.opening).get(choice).length) return send();
  draw();
  if (plan.step === "graveyard") ownGraveyard().togglePopover(true);
}

/** After an update. A card in the air stays there, even if it cannot be played just now. */
export function review(hasMoved) {
  const card = liftedCard();
  const isStale = !card || (!plan.isCarried && (hasMoved || !card.matches("[data-playable]")));
  if (plan && isStale) return cancel();
  const focused = document.activeElement.dataset.uiChoice;
  draw();
  if (focused !== undefined) spotFor(focused)?.focus();
}

async function send(target) {
  const sent = Object.assign(plan, { isSent: true });
  if (plan.step === "graveyard") ownGraveyard().togglePopover(false);
  if (table().querySelector(":focus-visible")) liftedCard().focus();
  draw();
  if (!(await play(moveText(sent.opening, sent.place, target))) && plan === sent) cancel();
}

function draw() {
  clearSpots();
  hideConfirmation();
  const card = liftedCard();
  for (const other of all("[data-opening], [data-ui-lifted]")) {
    other.toggleAttribute("data-ui-lifted", other === card);
    other.toggleAttribute("data-ui-away", other === card && Boolean(plan.isCarried || plan.isSent || plan.place));
  }
  if (card && plan.place) openGap(plan.place, card, true);
  if (!card || plan.isSent) return hideGuide();
  plan.words = light(nameOf(card));
  showGuide(plan.words, card);
  if (plan.aim !== undefined) aim(spotFor(plan.aim));
}

/** Light the spots of the next step, and say what the step is. */
function light(name) {
  const places = placesFor(plan.opening);
  const targets = places.get(plan.place ?? "");
  const isFromGraveyard = targets?.[0]?.startsWith("graveyard");
  if (!places.size) {
    plan.step = "none";
    return whyNot();
  }
  if (!targets) {
    plan.step = "place";
    lightPlaces(places.keys());
    return _("Choose a place for {card}.", { card: name });
  }
  if (plan.place === undefined && (isFromGraveyard || !targets.length)) {
    plan.step = "field";
    lightField(_("Play {card}", { card: name }));
    return plan.isCarried ? _("Drop {card} on the field.", { card: name }) : _("Press the field to play {card}.", { card: name });
  }
  plan.step = isFromGraveyard ? "graveyard" : "target";
  lightTargets(targets);
  return isFromGraveyard ? _("Choose a unit to revive.") : _("Choose a target for {card}.", { card: name });
}

/** Why a card that is not lit cannot be played. On the viewer's turn, only full rows or a lesson can stop it. */
export const whyNot = () => byId("stage").dataset.whyUnlit ?? (byId("gw-coin") ? _("Both of your rows are full.") : scriptData().whyIdle);

// Closing the graveyard without choosing takes the card back.
document.addEventListener(
  "toggle",
  ({ target, newState }) => newState === "closed" && plan?.step === "graveyard" && !plan.isSent && target === ownGraveyard() && cancel(),
  { capture: true },
);
