// Chat at the table.
import { follow, markUnread, refresh } from "./chat.js";
import { stage } from "./stage.js";

const isSeated = () => "seated" in stage().dataset;

follow({
  marked: document.getElementById("side-toggle"),
  announcer: document.getElementById("announcer"),
  isShown: () => document.getElementById("chat").offsetParent !== null,
  keepsReadMark: isSeated,
});
document.getElementById("side").addEventListener("toggle", markUnread);

// Which room a reader hears depends on their seat and on whether the match is over.
const situation = () => `${stage().dataset.status} ${isSeated()}`;
let situationShown = situation();
document.addEventListener("board:after", () => {
  if (situationShown !== situation()) refresh();
  situationShown = situation();
});
