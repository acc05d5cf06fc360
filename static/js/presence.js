// Marks who is online. A hidden tab may beat only once a minute, so silence is borne for longer.
import { listen } from "./socket.js";

const FORGET_AFTER = 75_000;
const heardAt = new Map();

function mark() {
  for (const element of document.querySelectorAll("[data-player]")) {
    const isOnline = Date.now() - (heardAt.get(element.dataset.player) ?? 0) < FORGET_AFTER;
    element.toggleAttribute("data-ui-online", isOnline);
  }
}

listen("presence", ({ player, here }) => {
  heardAt.set(String(player), here ? Date.now() : 0);
  mark();
});
listen("hello", () => heardAt.clear());
listen("beat", mark);
document.addEventListener("board:after", mark);
