// Finds the table's parts, which any update may have replaced, and makes the scripts' own.
export const byId = (id) => document.getElementById(id);
export const table = () => byId("gwent");
export const all = (selector) => [...(table()?.querySelectorAll(selector) ?? [])];
export const labelOf = (card) => card.querySelector(".gw-face").ariaLabel;
export const nameOf = (card) => card.querySelector(".gw-name").textContent.replaceAll("\u00ad", "");

/** A row in play, named as a move names it: "enemy melee". */
export const rowNamed = (name) => byId("gw-field").querySelector(`[data-row="${name}"]`);
export const unitsOn = (row) => [...row.querySelector(".gw-units").children];

/** As `ScriptData` in regions.py packs it. */
export function scriptData() {
  const [[moves, lists], whyIdle, cues] = JSON.parse(byId("gw-data").textContent);
  return { moves, lists, whyIdle, cues };
}

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A picture of a card, which does nothing. */
export function copyOf(card) {
  const face = card.firstElementChild.cloneNode(true);
  face.removeAttribute("id");
  return make("span", { className: "gw-card", ariaHidden: "true" }, face);
}

/** Lay an element over the table, on a rectangle of the screen. */
export function float(element, { x, y, width, height }) {
  const origin = table().getBoundingClientRect();
  Object.assign(element.style, { left: `${x - origin.x}px`, top: `${y - origin.y}px`, width: `${width}px`, height: `${height}px` });
  element.classList.add("gw-floating");
  element.ariaHidden = "true";
  if (!element.isConnected) byId("gw-layer").append(element);
  return element;
}

/** The site's script for moves needs a live table, so a replay must not load it. */
export async function play(move) {
  return (await import("../../js/moves.js")).play(move);
}
