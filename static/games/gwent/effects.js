// Shows what a move did, from the cues in cues.py. The table is already up to date underneath.
import { isCalm, travel } from "../../js/motion.js";
import { appearsIn } from "../../js/presses.js";
import { all, byId, copyOf, float, make, scriptData, table } from "./parts.js";
import { isSent } from "./plan.js";

const ARRIVAL = 340;
const BEAT = 130;
const LONGEST = 900;
const LAST_LOOK = 2200;
const [HARM, HELP, STEEL, HEX] = ["#ff6a55", "#86f283", "#a0dcff", "#d3b4f7"];
const STRIKES = {
  damaged: { colour: HARM, sign: "−" },
  boosted: { colour: HELP, sign: "+" },
  healed: { colour: HELP, sign: "+" },
  shielded: { colour: STEEL, symbol: "shield" },
  shield_broke: { colour: HARM, symbol: "shield" },
  locked: { colour: HEX, symbol: "lock" },
  died: { colour: HARM },
};

/** Each card on show before the update, by id: where it was, and a picture of it. */
let before = new Map();
let totals = new Map();
let dropped = null;
let wasOwnMove = false;
let knownOutcome;

const cardsOnShow = () => all(":is(.gw-units, .gw-hand, .gw-picks) .gw-card").filter((card) => card.offsetWidth);
const boxOf = (element) => (element?.checkVisibility() ? element.getBoundingClientRect() : null);
const unitBox = (unit) => boxOf(byId(`unit-${unit}`)) ?? before.get(`unit-${unit}`)?.box;
const readCue = ([move, kind, seat, unit, source, amount, row, card]) => ({ move, kind, seat, unit, source, amount, row, card });

export function remember() {
  before = new Map(cardsOnShow().map((card) => [card.id, { box: boxOf(card), copy: copyOf(card), face: card.dataset.card }]));
  totals = new Map(all(".gw-total").map((total) => [total.id, total.textContent]));
  dropped = boxOf(all(".gw-gap")[0]);
  wasOwnMove = isSent();
  knownOutcome = all(".gw-outcome")[0]?.id;
}

export function showChanges(from) {
  const cues = scriptData().cues.map(readCue).filter((cue) => cue.move > from);
  const beat = Math.min(BEAT, LONGEST / cues.length);
  const delays = cues.map((_, index) => index && ARRIVAL + (index - 1) * beat);
  const lastDeath = delays[cues.findLastIndex((cue) => cue.kind === "died")];
  // Everything is measured before anything is set moving.
  const motions = [...cardsOnShow().map((card) => settle(card, lastDeath)), ...cues.map((cue, index) => stage(cue, delays[index], cues.slice(0, index)))];
  for (const start of motions) start?.();
  for (const total of all(".gw-total")) if (totals.get(total.id) !== total.textContent) move(total, { scale: [1.35, 1] }, { duration: 400 });
  const [outcome] = all(".gw-outcome");
  if (outcome && outcome.id !== knownOutcome) {
    appearsIn(outcome, delays.at(-1) ?? 0);
    move(outcome, { opacity: [0, 1], scale: [1.4, 1] }, { delay: delays.at(-1) ?? 0, duration: 300 });
    holdBackEnding();
  }
}

/** A card that stays closes ranks, one that is new to the hand comes from the deck, and a swapped one turns over. */
function settle(card, lastDeath) {
  const was = before.get(card.id);
  const isUnit = card.closest(".gw-units");
  if (was && was.face !== card.dataset.card) return () => move(card, { rotate: ["y 90deg", "y 0deg"], filter: ["brightness(2.5)", "none"] }, { duration: 450 });
  const picked = [...before.values()].find(({ face }) => face === card.value);
  const start = (was ?? picked)?.box ?? (!isUnit && boxOf(all('[data-side="ally"] .gw-back')[0]));
  const now = boxOf(card);
  if (!start || Math.hypot(start.x - now.x, start.y - now.y) < 2) return;
  return () => travel(card, start, { delay: isUnit && lastDeath !== undefined ? lastDeath + 350 : 0 });
}

function stage(cue, delay, earlier) {
  const { kind, seat } = cue;
  const unit = byId(`unit-${cue.unit}`);
  if (kind in STRIKES) return strike(cue, delay, earlier.filter((it) => it.unit === cue.unit && it.kind in STRIKES).length);
  switch (kind) {
    case "unit_played":
      // A unit can die in the very move that brings it.
      if (!unit) return () => present(byId(`dead-${seat}-${cue.card}`), delay);
      return arrive(unit, dropped ?? boxOf(byId(`gw-held-${seat}`)), delay);
    case "revived":
      return arrive(unit, boxOf(byId(`gw-grave-${seat}`)), delay);
    case "summoned":
      return arrive(unit, unitBox(cue.source), delay);
    case "spell_cast":
      return () => present(byId(`dead-${seat}-${cue.card}`), delay);
    case "leader_used":
      return () => present(byId(`gw-leader-${seat}`), delay);
    case "weather_changed":
      return () => move(byId(`gw-now-${seat}-${cue.row}`), { filter: ["brightness(2.2)", "none"] }, { delay, duration: 700, fill: "none" });
    case "passed":
      return () => move(byId(`gw-subtitle-${seat}`), { scale: [2.2, 1], opacity: [0, 1] }, { delay, duration: 300 });
  }
}

function arrive(unit, start, delay) {
  return () => {
    travel(unit, start, { delay });
    move(unit, { scale: [1.3, 1], opacity: [delay ? 0 : 1, 1], zIndex: [5, 5] }, { delay, duration: ARRIVAL });
  };
}

/** A spell or a leader is held up over the field for a moment, unless the viewer has just put it there. */
function present(card, delay) {
  if (!card || wasOwnMove) return;
  const field = boxOf(all(".gw-field").find((it) => it.checkVisibility())) ?? boxOf(table());
  const height = Math.min(230, Math.max(152, field.height * 0.4));
  const width = height * 0.68;
  const copy = float(copyOf(card), { x: field.right - width - 12, y: field.y + (field.height - height) / 2, width, height });
  briefly(copy, { opacity: [0, 1, 1, 0], scale: [0.7, 1, 1, 0.95], offset: [0, 0.1, 0.85, 1] }, { delay, duration: 1700 });
}

/** The figures of several strikes on one unit stand one below the other. */
function strike({ kind, unit, source, amount, seat }, delay, rank) {
  const { colour, sign, symbol } = STRIKES[kind];
  const was = before.get(`unit-${unit}`);
  const [box, origin, grave] = [unitBox(unit), source !== unit && unitBox(source), boxOf(byId(`gw-grave-${seat}`))];
  if (!box) return;
  const spark = (className, place, ...children) => {
    const made = float(make("span", { className }, ...children), place);
    made.style.setProperty("--colour", colour);
    return made;
  };
  return () => {
    if (kind === "died" && was) fall(was, grave, delay);
    if (origin && !isCalm()) {
      const bolt = spark("gw-bolt", { x: origin.x + origin.width / 2, y: origin.y + origin.height / 2, width: 8, height: 8 });
      briefly(bolt, { translate: ["0 0", towards(origin, box)], opacity: [1, 1] }, { delay: Math.max(0, delay - 160), duration: 160, fill: "none" });
    }
    briefly(spark("gw-flash", box), { opacity: [0.7, 0] }, { delay, duration: 450, fill: "none" });
    if (kind === "damaged") move(byId(`unit-${unit}`), { rotate: ["0deg", "-6deg", "5deg", "-3deg", "0deg"] }, { delay, duration: 320 });
    if (!sign && !symbol) return;
    const figure = spark("gw-figure", { ...box.toJSON(), y: box.y + rank * box.height * 0.35 }, sign ? `${sign}${amount}` : make("span", { innerHTML: `<svg><use href="#gw-${symbol}"/></svg>` }));
    const drift = colour === HARM ? "0 30%" : "0 -35%";
    briefly(figure, { opacity: [0, 1, 1, 0], scale: [0.4, 1.25, 1, 1], translate: ["0 0", "0 0", drift, drift], offset: [0, 0.12, 0.8, 1] }, { delay, duration: 1200 });
  };
}

/** The dead unit stands until its blow lands, and then greys and sinks into its graveyard. */
function fall({ copy, box }, grave, delay) {
  const grey = "grayscale(1) brightness(0.7)";
  const frames = { filter: ["none", grey, grey], opacity: [1, 1, 0], scale: [1, 1, 0.4], translate: ["0 0", "0 0", towards(box, grave)], offset: [0, 0.5, 1] };
  copy.style.zIndex = 7;
  briefly(float(copy, box), frames, { delay, duration: 900, easing: "ease-in" });
}

const towards = (from, to) => `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;

function move(element, frames, timing) {
  if (!isCalm()) element?.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/** With reduced motion it only fades, so that a blow or a death can still be seen. */
function briefly(element, frames, timing) {
  const { opacity, offset } = frames;
  element.animate(isCalm() ? { opacity, offset } : frames, { fill: "backwards", ...timing }).onfinish = () => element.remove();
}

/** The last round is seen before the result covers it. Clipped rather than hidden, the result keeps the keyboard's focus. */
function holdBackEnding() {
  const ending = byId("ending");
  ending?.animate({ clipPath: ["inset(50%)", "inset(50%)"] }, LAST_LOOK);
  move(ending, { opacity: [0, 1] }, { delay: LAST_LOOK, duration: 250 });
}
