// The strip that says what a lifted card does, and what to choose next.
import { _ } from "../../js/i18n.js";
import { all, byId, labelOf, make } from "./parts.js";
import { abilitiesOf } from "./reading.js";

/** It tells of the lifted card, unless another has been touched. */
export function showGuide(step, card, touched = null) {
  const guide = all(".gw-guide")[0] ?? byId("gw-layer").appendChild(newGuide());
  guide.querySelector("b").textContent = step;
  const text = make("span", {}, touched ? `${labelOf(touched)}.` : card.querySelector(".gw-text").textContent);
  guide.querySelector("span").replaceWith(text);
  if (touched) abilitiesOf(touched).then((abilities) => text.append(" ", abilities));
}

export const hideGuide = () => all(".gw-guide")[0]?.remove();

/** The button that chooses what is aimed at. It stands in the guide, or in a sheet that covers the guide. */
export function showConfirmation(label, sheet = null) {
  const button = byId("gw-confirm") ?? make("button", { id: "gw-confirm", type: "button", className: "button gold" });
  if (button.textContent !== label) button.textContent = label;
  if (button.isConnected) return;
  if (sheet) sheet.append(button);
  else all(".gw-guide > p")[0].after(button);
}

export const hideConfirmation = () => byId("gw-confirm")?.remove();

function newGuide() {
  const button = (text, role) => {
    const made = make("button", { type: "button", className: "button quiet" }, text);
    made.dataset[role] = "";
    return made;
  };
  const words = make("p", { role: "status" }, make("b"), make("span"));
  return make("div", { className: "gw-guide" }, words, button(_("Read"), "reads"), button(_("Cancel"), "cancels"));
}
