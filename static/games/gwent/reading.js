// Enlarges a card and explains its keywords: in a sheet when asked, and beside a mouse that rests on it.
import { _ } from "../../js/i18n.js";
import { all, byId, labelOf, make, nameOf } from "./parts.js";

const REST = 500;
const MARGIN = 12;

const readings = new Map();
let timer;
let hovered = null;

const cardAt = (element) => element.closest?.("#gwent button.gw-card");

/** The card's page has it, and is fetched only once. */
async function readingOf(button) {
  const url = `${byId("gw-read").action}?card=${button.dataset.card ?? button.value}`;
  if (!readings.has(url)) {
    const asked = fetch(url, { headers: { "HX-Request": "true" } });
    readings.set(url, asked.then((response) => (response.ok ? response.text() : null)).catch(() => null));
  }
  const html = await readings.get(url);
  if (!html) readings.delete(url);
  return html ? make("div", { innerHTML: html }) : make("p", {}, labelOf(button));
}

/** What a card does. One on the field does not carry its text. */
export async function abilitiesOf(card) {
  const lines = (await readingOf(card)).querySelectorAll(".full-card-text p:not(.full-card-flavour)");
  return [...lines].map((line) => line.textContent).join(" ");
}

export async function read(button, remark = "") {
  hidePeek();
  const card = button.closest("li")?.firstElementChild ?? button;
  const close = make("button", { type: "button", className: "button quiet", ariaLabel: _("Close"), autofocus: true }, "✕");
  const sheet = make("div", { className: "gw-sheet gw-reader", popover: "auto", role: "dialog", ariaLabel: nameOf(card) });
  sheet.append(await readingOf(card), ...remarksOn(card, remark), close);
  close.onclick = () => sheet.hidePopover();
  sheet.ontoggle = ({ newState }) => newState === "closed" && sheet.remove();
  all(".gw-reader").forEach((older) => older.remove());
  byId("gw-layer").append(sheet);
  sheet.showPopover({ source: button });
}

/** The enlargement is of the card as printed, so what has happened to it since is said below. */
function remarksOn(card, remark) {
  const hasChanged = card.querySelector(".gw-boosted, .gw-hurt, .gw-shield, .gw-lock");
  const isUsed = card.matches("[data-used]");
  return [hasChanged && `${labelOf(card)}.`, isUsed && _("This leader has been used."), remark].filter(Boolean).map((text) => make("p", { className: "gw-remark" }, text));
}

async function peek(card) {
  const sheet = make("div", { className: "gw-sheet gw-peek", popover: "manual", ariaHidden: "true" }, await readingOf(card), ...remarksOn(card));
  if (card !== hovered || !card.isConnected) return;
  byId("gw-layer").append(sheet);
  sheet.showPopover();
  const { left, right, top, bottom } = card.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = sheet;
  const isInHand = card.closest(".gw-hand") && top > height + 2 * MARGIN;
  const beside = right + width + 2 * MARGIN < innerWidth ? right + MARGIN : left - width - MARGIN;
  const [x, y] = isInHand ? [(left + right - width) / 2, top - height - MARGIN] : [beside, (top + bottom - height) / 2];
  const within = (value, most) => `${Math.max(MARGIN, Math.min(value, most - MARGIN))}px`;
  Object.assign(sheet.style, { left: within(x, innerWidth - width), top: within(y, innerHeight - height) });
}

function hidePeek() {
  clearTimeout(timer);
  hovered = null;
  all(".gw-peek").forEach((sheet) => sheet.remove());
}

document.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  const card = cardAt(target);
  if (pointerType !== "mouse" || card === hovered) return;
  const wasShowing = all(".gw-peek").length;
  hidePeek();
  if (!card || buttons || card.closest(".gw-picks") || all("[data-ui-lifted], .gw-reader").length) return;
  hovered = card;
  timer = setTimeout(peek, wasShowing ? 0 : REST, card);
});
document.addEventListener("pointerdown", hidePeek);
document.addEventListener("keydown", hidePeek);
document.documentElement.addEventListener("pointerleave", hidePeek);
document.addEventListener("board:after", () => hovered?.isConnected === false && hidePeek());

// A right click or the menu key. A finger that rests on a card may be about to drag it.
document.addEventListener("contextmenu", (event) => {
  const card = cardAt(event.target);
  if (!card) return;
  event.preventDefault();
  if (event.pointerType !== "touch") read(card);
});
