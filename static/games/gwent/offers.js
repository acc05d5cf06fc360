// The legal moves, as offers.py packs them. An opening is "play CARD" or "leader".
import { table } from "./parts.js";

/** For each place that it can go to, the targets that it can then have. A spell's one place is "". */
export function placesFor(opening) {
  const { moves, lists } = JSON.parse(table().dataset.offers);
  return new Map((moves[opening] ?? []).flatMap(([places, targets]) => lists[places].map((place) => [place, lists[targets]])));
}

export const moveText = (opening, place, target) => [opening, place, target && `target ${target}`].filter(Boolean).join(" ");
