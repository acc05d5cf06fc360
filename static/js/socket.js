// The page's one socket. It mends itself, and passes each message on as the event `socket:<type>`.
const BEAT_EVERY = 15_000;
const ANSWER_WITHIN = 6_000;
const ANSWER_ON_WAKING = 300;
// A page that is in sight and has not run for so long was asleep.
const ASLEEP_AFTER = 5_000;
const LOOK_EVERY = 250;
const LONGEST_RETRY = 3_000;
const ANSWERS = ["beat", "done", "refused"];

const { socket: path, viewer } = document.body.dataset;
const offline = document.getElementById("offline");
const shutOut = document.getElementById("shut-out");
const unanswered = [];
let socket = null;
let failures = 0;
let retry, silence;
let clockOffset = 0;
let ranAt = Date.now();

export const isOpen = () => socket?.readyState === WebSocket.OPEN;

/** The server's time in milliseconds, since the device's own clock may be wrong. */
export const serverNow = () => Date.now() + clockOffset;

export function listen(type, listener) {
  document.addEventListener(`socket:${type}`, (event) => listener(event.detail));
}

/** Resolve to the server's answer, or to null if the socket is lost first. Answers come in order. */
export function ask(message) {
  socket.send(JSON.stringify(message));
  expectAnswer();
  return new Promise((resolve) => unanswered.push(resolve));
}

function emit(type, detail) {
  document.dispatchEvent(new CustomEvent(`socket:${type}`, { detail }));
}

/** What the page shows, as those who listen for `reporting` state it. */
function report() {
  const shown = {};
  emit("reporting", shown);
  return shown;
}

export function beat() {
  return isOpen() && ask({ type: "beat", ...report() });
}

function expectAnswer() {
  silence ??= setTimeout(drop, ANSWER_WITHIN);
}

function stopExpecting() {
  clearTimeout(silence);
  silence = undefined;
}

function connect() {
  hangUp();
  const url = new URL(path, location.origin.replace("http", "ws"));
  for (const [name, value] of Object.entries(report())) url.searchParams.set(name, value);
  url.searchParams.set("language", document.documentElement.lang);
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = drop;
  expectAnswer();
}

function receive(message) {
  stopExpecting();
  if (message.type === "shut_out") return stayOut(message.why);
  if (message.now) clockOffset = message.now * 1000 - Date.now();
  if (message.type === "hello") {
    // Somebody has signed in or out since this page was drawn.
    if (String(message.viewer ?? "") !== viewer) return location.reload();
    failures = 0;
    offline.hidden = true;
    shutOut.hidePopover();
  }
  if (ANSWERS.includes(message.type)) unanswered.shift()?.(message);
  if (unanswered.length) expectAnswer();
  emit(message.type, message);
}

function release() {
  stopExpecting();
  clearTimeout(retry);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function hangUp() {
  release();
  for (const resolve of unanswered.splice(0)) resolve(null);
}

function drop() {
  hangUp();
  offline.hidden = false;
  // The jitter keeps all pages from coming back at one instant after a restart.
  retry = setTimeout(connect, Math.min(LONGEST_RETRY, 200 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

/** The site will not have this viewer. It is asked again only when they come back to the page. */
function stayOut(why) {
  release();
  offline.hidden = true;
  shutOut.querySelector("p").textContent = why;
  shutOut.showPopover();
}

/** After a sleep, a dead socket still looks open. One that is slow to answer is replaced, which loses nothing. */
async function wake() {
  ranAt = Date.now();
  failures = 0;
  emit("waking");
  if (!isOpen()) return connect();
  const doubt = setTimeout(connect, ANSWER_ON_WAKING);
  await beat();
  clearTimeout(doubt);
}

/** A laptop's lid, and some phones' locks, stop a page without hiding it. */
function noticeSleep() {
  if (!document.hidden && Date.now() - ranAt > ASLEEP_AFTER) wake();
  ranAt = Date.now();
}

// Each page tells the other tabs who it is for. A socket alone can miss a sign-in: a visitor's is
// not hung up, and a guest's may be back before the browser has the new cookie.
const tabs = new BroadcastChannel("viewer");
tabs.postMessage(viewer);

if (path) {
  tabs.onmessage = ({ data }) => data === viewer || drop();
  // By then every module of the page is listening.
  document.addEventListener("DOMContentLoaded", connect);
  setInterval(beat, BEAT_EVERY);
  setInterval(noticeSleep, LOOK_EVERY);
  addEventListener("offline", drop);
  addEventListener("online", wake);
  addEventListener("pagehide", release);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}
