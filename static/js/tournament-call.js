// Takes a live player to the table that is calling them. Each table does so once, so that Back still works.
import { _ } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { toast } from "./toast.js";

// Long enough to take in the last result.
const DELAY = 3_000;

let leaving;

const callingTable = () => document.querySelector("[data-calling-table]")?.dataset.callingTable;
const isNew = (table) => table && !recall("sessionStorage", `been-at ${table}`);

function go() {
  leaving = undefined;
  const table = callingTable();
  if (isNew(table) && !document.hidden) location.assign(table);
}

function check() {
  if (leaving || document.hidden || !isNew(callingTable())) return;
  toast(_("Your match begins. Taking you to the table…"));
  leaving = setTimeout(go, DELAY);
}

remember("sessionStorage", `been-at ${location.pathname}`, "yes");
new MutationObserver(check).observe(document.querySelector("[data-calls]"), {
  subtree: true,
  childList: true,
  attributeFilter: ["data-calling-table"],
});
document.addEventListener("visibilitychange", check);
check();
