// The replay's buttons, slider and keys. Without this, its links and its form load whole pages.
import { _ } from "../i18n.js";
import { stage, version } from "../stage.js";
import { goTo, last, show, target } from "./stepping.js";

const A_LEAP = 10;
const HAND_SIZES = [1, 0.88, 0.76, 0.66];
// Browsers refuse to rewrite the address too often.
const ADDRESS_SETTLES = 300;

const byId = (id) => document.getElementById(id);
let playing = null;
let addressTimer;

function setPlaying(isOn) {
  playing = isOn ? Symbol("this run") : null;
  byId("play").toggleAttribute("data-ui-playing", isOn);
  byId("play").ariaLabel = isOn ? _("Pause") : _("Play");
}

async function togglePlay() {
  setPlaying(!playing);
  const run = playing;
  let next = version() < last() ? version() + 1 : 0;
  while (run && run === playing) {
    const pause = new Promise((resolve) => setTimeout(resolve, Number(byId("speed").value)));
    const isShown = await goTo(next);
    if (run === playing && (!isShown || version() >= last())) setPlaying(false);
    await pause;
    next = version() + 1;
  }
}

function jump(move) {
  setPlaying(false);
  goTo(Math.min(move, last()));
}

const KEYS = {
  ArrowLeft: () => jump(target() - 1),
  ArrowRight: () => jump(target() + 1),
  PageUp: () => jump(target() - A_LEAP),
  PageDown: () => jump(target() + A_LEAP),
  Home: () => jump(0),
  End: () => jump(last()),
  " ": togglePlay,
};

document.addEventListener("keydown", (event) => {
  const { key, target: focused } = event;
  if (!Object.hasOwn(KEYS, key) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (focused.closest("select, .menu, #board :popover-open, #hands")) return;
  if (key === " " && focused.closest("button, summary")) return;
  event.preventDefault();
  KEYS[key]();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("#play")) return togglePlay();
  const link = event.target.closest("a[data-step]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Quick clicks come before the link has been renewed.
  if (link.id === "to-next") return KEYS.ArrowRight();
  if (link.id === "to-previous") return KEYS.ArrowLeft();
  if (link.id !== "advice-switch") setPlaying(false);
  link.closest(":popover-open")?.hidePopover();
  show(new URLSearchParams(link.search));
});

document.addEventListener("input", ({ target: field }) => field.id === "scrub" && jump(field.valueAsNumber));
document.addEventListener("submit", (event) => event.target.id === "scrubber" && event.preventDefault());

function renewLinks() {
  const here = new URL(stage().dataset.link, location);
  byId("copy-link").dataset.copy = here;
  for (const link of document.querySelectorAll("[data-view]")) {
    const query = new URLSearchParams(here.search);
    query.set("view", link.dataset.view);
    link.search = query;
  }
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", here), ADDRESS_SETTLES);
}

function centreLog() {
  const [box, line] = [byId("log-scroll"), document.querySelector("#log [aria-current]")];
  box.scrollTop = line ? line.offsetTop - (box.clientHeight - line.offsetHeight) / 2 : 0;
}

/** Shrink the hands until all are in sight, and if that fails bring the one on turn into view. */
function fitHands() {
  const hands = byId("hands");
  if (!hands) return;
  // The cards never grow again and their room never shrinks, or the board would jump at each move.
  const now = hands.style.getPropertyValue("--fit") || 1;
  for (const fit of HAND_SIZES.filter((size) => size <= now)) {
    hands.style.setProperty("--fit", fit);
    if (hands.scrollHeight <= hands.clientHeight) break;
  }
  hands.style.setProperty("--least", `${hands.offsetHeight}px`);
  const onTurn = hands.querySelector("[data-on-turn]");
  if (onTurn) hands.scrollTop = onTurn.offsetTop - (hands.clientHeight - onTurn.offsetHeight) / 2;
}

addEventListener("resize", () => {
  for (const property of ["--fit", "--least"]) byId("hands")?.style.removeProperty(property);
  fitHands();
});

document.addEventListener("board:after", () => {
  Object.assign(byId("scrub"), { max: last(), value: target() });
  renewLinks();
  centreLog();
  fitHands();
});
byId("side").addEventListener("toggle", centreLog);
