// The table page: tells the player what has changed, by title, icon, sound and live region.
import "./countdown.js";
import "./moves.js";
import "./presence.js";
import { _ } from "./i18n.js";
import { confetti, revealEnding } from "./motion.js";
import { sound } from "./sound.js";
import { stage } from "./stage.js";

const TURN_TITLE = _("Your turn").concat(" · ");

const icon = document.querySelector("link[rel=icon]");
const icons = { idle: icon.href, turn: document.getElementById("main").dataset.turnIcon };
const title = document.title.replace(TURN_TITLE, "");
let before = read();

function read() {
  const { status, ownTurn, won } = stage().dataset;
  const sentence = document.getElementById("prompt").textContent;
  const asides = [...stage().querySelectorAll("[data-announce]")].map((it) => it.textContent);
  return { status, sentence, asides, isOwnTurn: ownTurn !== undefined, hasWon: won !== undefined };
}

function announce(sentences) {
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: sentences.join(" ") }));
  while (announcer.children.length > 5) announcer.firstChild.remove();
}

function celebrate({ hasWon }) {
  // The result covers the board, so the keyboard must not be left there.
  if (document.activeElement.matches("body, #board, #board *")) document.querySelector("#ending summary")?.focus();
  revealEnding();
  sound(hasWon ? "won" : "over");
  if (hasWon) confetti();
}

// A sheet is nested in the menu that opened it, so the menu would be left standing.
const menu = document.getElementById("table-menu");
menu.addEventListener("click", (event) => {
  const sheet = event.target.closest("[popovertarget]")?.popoverTargetElement;
  if (!sheet) return;
  event.preventDefault();
  menu.hidePopover();
  sheet.showPopover();
});

const options = document.getElementById("options-sheet");
options.addEventListener("posted", () => options.hidePopover());

document.addEventListener("board:after", ({ detail: { from, to, lines } }) => {
  const now = read();
  document.title = now.isOwnTurn ? TURN_TITLE + title : title;
  const wanted = new URL(now.isOwnTurn ? icons.turn : icons.idle, location).href;
  if (icon.href !== wanted) icon.href = wanted;

  if (lines.length || now.sentence !== before.sentence) announce([...lines.map((line) => line.textContent), now.sentence]);
  const asides = now.asides.filter((it) => !before.asides.includes(it));
  if (asides.length) announce(asides);
  if (now.status === "finished" && before.status !== "finished") celebrate(now);
  else if (now.isOwnTurn && !before.isOwnTurn) sound("turn");
  else if (to > from) sound("move");
  if (to > from) document.getElementById("missed")?.remove();
  before = now;
});
