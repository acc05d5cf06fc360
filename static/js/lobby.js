// Keeps the lobby's regions up to date. Revisions count the updates on one socket.
import { morph } from "./regions.js";
import { beat, isOpen, listen } from "./socket.js";

const filters = document.getElementById("filters");
let revision = 0;
let queue = Promise.resolve();

function inTurn(step) {
  queue = queue.then(step).catch(reportError);
}

async function apply(update) {
  if (update.revision <= revision) return;
  // One before it was lost. The heartbeat says what the page shows, and is answered with all of it.
  if (update.since !== undefined && update.since !== revision) return beat();
  await morph(update.regions);
  revision = update.revision;
}

function startCounting() {
  revision = 0;
}

listen("hello", () => inTurn(startCounting));
listen("update", (update) => inTurn(() => apply(update)));
listen("reporting", (report) => Object.assign(report, { revision }, Object.fromEntries(new FormData(filters))));
listen("closed", () => location.reload());
filters.addEventListener("change", () => (isOpen() ? beat() : filters.submit()));
