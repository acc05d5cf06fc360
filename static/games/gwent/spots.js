// Lights up what can be chosen. Each spot is a button with the choice that it stands for in data-ui-choice.
import { _ } from "../../js/i18n.js";
import { all, byId, copyOf, make, nameOf, rowNamed, unitsOn } from "./parts.js";

const MARKS = ["data-ui-choice", "data-ui-target", "data-ui-aimed", "data-ui-shift", "data-ui-room"];

export const spots = () => all("[data-ui-choice]");
export const spotAt = (element) => element?.closest("[data-ui-choice]");
export const spotFor = (choice) => spots().find((spot) => spot.dataset.uiChoice === choice);

export function clearSpots() {
  for (const holder of all(".gw-spots")) holder.replaceChildren();
  unmark(...MARKS);
}

export function lightPlaces(places) {
  for (const place of places) {
    const { row, number } = parsePlace(place);
    const [left, right] = [number - 2, number - 1].map((index) => unitsOn(row)[index]);
    const beside = [left && _("after {card}", { card: nameOf(left) }), right && _("before {card}", { card: nameOf(right) })];
    row.toggleAttribute("data-ui-room", true);
    addSpot(row.querySelector(".gw-spots"), place, [_("{row}, place {number}", { row: row.ariaLabel, number }), ...beside].filter(Boolean).join(", "));
  }
}

export function lightTargets(targets) {
  for (const target of targets) {
    const [side, name, number] = target.split(" ");
    const row = side !== "graveyard" && rowNamed(`${side} ${name}`);
    if (row && !number) {
      addSpot(row.querySelector(".gw-spots"), target, row.ariaLabel);
    } else {
      const card = row ? unitsOn(row)[number - 1] : ownGraveyard().querySelector(`[value="${name}"]`);
      Object.assign(card.dataset, { uiChoice: target, uiTarget: "" });
    }
  }
}

/** For a spell or a leader that is aimed at nothing on the field. */
export const lightField = (label) => addSpot(byId("gw-field-spot"), "", label);

export const ownGraveyard = () => all('.gw-graveyard[data-side="ally"]')[0];

export function markAimed(spot) {
  unmark("data-ui-aimed");
  spot?.toggleAttribute("data-ui-aimed", true);
}

/** Part the units at a place and show the card there, or with no place close the gap. */
export function openGap(place, card, isSettled = false) {
  unmark("data-ui-shift");
  const { row, number } = place ? parsePlace(place) : {};
  for (const gap of all(".gw-gap")) if (!row?.contains(gap)) gap.remove();
  if (!row) return;
  const gap = row.querySelector(".gw-gap") ?? copyOf(card);
  gap.classList.add("gw-gap");
  gap.style.setProperty("--place", number);
  gap.toggleAttribute("data-settled", isSettled);
  if (!gap.isConnected) row.querySelector(".gw-spots").append(gap);
  row.toggleAttribute("data-ui-room", true);
  unitsOn(row).forEach((unit, index) => (unit.dataset.uiShift = index + 1 < number ? "left" : "right"));
}

function parsePlace(place) {
  const [name, number] = place.split(" ");
  return { row: rowNamed(`ally ${name}`), number: Number(number) };
}

function addSpot(holder, choice, label) {
  const spot = make("button", { type: "button", className: "gw-spot", ariaLabel: label });
  spot.dataset.uiChoice = choice;
  holder.append(spot);
}

function unmark(...marks) {
  for (const mark of marks) for (const element of all(`[${mark}]`)) element.removeAttribute(mark);
}
