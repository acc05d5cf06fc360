// Shows the time left. Only the server decides when it has run out.
import { serverNow } from "./socket.js";

const SHORT = 10;

function inWords(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((Date.parse(clock.dateTime) - serverNow()) / 1000));
  const reserve = Number(clock.dataset.reserve ?? 0);
  const isInReserve = reserve > 0 && left <= reserve;
  const text = reserve > 0 && !isInReserve ? `${inWords(left - reserve)} + ${inWords(reserve)}` : inWords(left);
  if (clock.textContent !== text) clock.textContent = text;
  clock.toggleAttribute("data-ui-short", isInReserve || left <= SHORT);
}

setInterval(tick, 250);
document.addEventListener("board:after", tick);
