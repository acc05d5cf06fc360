// The big screen of a table: shows the ending for a while, and then follows the players.
import "./countdown.js";
import { confetti, revealEnding } from "./motion.js";
import { listen } from "./socket.js";
import { stage } from "./stage.js";

const ENDING_SHOWN_FOR = 6_000;

let status = stage().dataset.status;
let leaving;

function follow() {
  const next = document.getElementById("ending")?.dataset.next;
  leaving = undefined;
  if (next) location.replace(next);
}

document.addEventListener("board:after", () => {
  const before = status;
  status = stage().dataset.status;
  if (status === "finished" && before !== status) {
    revealEnding();
    confetti();
  }
  if (!leaving && document.querySelector("#ending[data-next]")) leaving = setTimeout(follow, ENDING_SHOWN_FOR);
});

listen("gone", () => {
  document.getElementById("gone").hidden = false;
});
