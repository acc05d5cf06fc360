// Shows the time left. Only the server decides when it has run out.
import { _, locale } from "./i18n.js";
import { serverNow } from "./socket.js";

const SHORT = 10;

function inWords(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return _("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 1) return _("{hours}h {minutes}m", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function wallTime(moment) {
  const timeZone = document.querySelector("meta[name=time-zone]").content;
  return new Date(moment).toLocaleTimeString(locale, { timeZone, timeStyle: "short" });
}

/** The clock stands still in each night between now and its deadline. */
function read(clock) {
  const now = serverNow();
  const deadline = Date.parse(clock.dateTime);
  let left = deadline - now;
  let stoppedUntil = null;
  for (const night of clock.dataset.nights?.split(" ") ?? []) {
    const [dusk, dawn] = night.split("/").map(Date.parse);
    left -= Math.max(0, Math.min(dawn, deadline) - Math.max(dusk, now));
    if (dusk <= now && now < dawn) stoppedUntil = dawn;
  }
  return { left: Math.max(0, Math.ceil(left / 1000)), stoppedUntil };
}

function tick() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const { left, stoppedUntil } = read(clock);
  const reserve = Number(clock.dataset.reserve ?? 0);
  const isInReserve = reserve > 0 && left <= reserve;
  const text = reserve > 0 && !isInReserve ? `${inWords(left - reserve)} + ${inWords(reserve)}` : inWords(left);
  if (clock.textContent !== text) clock.textContent = text;
  clock.toggleAttribute("data-ui-short", !stoppedUntil && (isInReserve || left <= SHORT));
  if (stoppedUntil) clock.dataset.uiNight = _("stopped until {time}", { time: wallTime(stoppedUntil) });
  else delete clock.dataset.uiNight;
}

setInterval(tick, 250);
document.addEventListener("board:after", tick);
