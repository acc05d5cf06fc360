// The strip that says what a lifted card does, and what to choose next.
import { all, byId, make } from "./parts.js";

export function showGuide(step, card) {
  const guide = all(".gw-guide")[0] ?? byId("gw-layer").appendChild(newGuide());
  guide.querySelector("b").textContent = step;
  guide.querySelector("span").textContent = card.querySelector(".gw-text").textContent;
}

export const hideGuide = () => all(".gw-guide")[0]?.remove();

function newGuide() {
  const button = (text, role) => {
    const made = make("button", { type: "button", className: "button quiet" }, text);
    made.dataset[role] = "";
    return made;
  };
  const words = make("p", { role: "status" }, make("b"), make("span"));
  return make("div", { className: "gw-guide" }, words, button("Read", "reads"), button("Cancel", "cancels"));
}
