// The gallery and the builder without page loads. The server words and checks everything.
import { request, submit } from "../../js/forms.js";
import { _ } from "../../js/i18n.js";
import { toast } from "../../js/toast.js";

// One request at a time, so that quick taps all count and no answer overtakes another.
let queue = Promise.resolve();
let jobs = 0;
function enqueue(job) {
  jobs += 1;
  return (queue = queue.then(job).finally(() => (jobs -= 1)));
}
const update = (url) => enqueue(() => swapIn(request(url)));

/** Put the parts of the page that a request brings in place. Resolves to whether that worked. */
async function swapIn(asked) {
  const { response, why } = await asked;
  const text = await response?.text().catch(() => null);
  if (text == null) toast(why ?? _("The answer was cut off. Try again."), "error");
  else await htmx.swap({ text, sourceElement: document.body, target: document.body, swap: "none" });
  return text != null;
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-read]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!(await update(link.href))) return;
  // A dialog closes every popover that it is not inside, and the deck's sheet should stay.
  const reader = document.getElementById("reader");
  (link.closest(":popover-open") ?? document.body).append(reader);
  reader.showModal();
});

const search = document.getElementById("card-search");
let typing;

function showFound() {
  const filled = [...new FormData(search)].filter(([, value]) => value);
  const url = new URL(search.action);
  url.search = new URLSearchParams(filled);
  history.replaceState(null, "", url);
  update(url);
}

search?.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(showFound, target.type === "search" ? 180 : 0);
});
search?.addEventListener("submit", (event) => {
  event.preventDefault();
  showFound();
});

const editor = document.getElementById("edit-deck");
const unsent = new Set();

editor?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { submitter } = event;
  const edit = { name: submitter.name, card: submitter.value };
  const body = new FormData(editor, submitter);
  // While the list itself is worked on, an emptied line stays, so that the next does not slide under the finger.
  for (const line of submitter.closest(".deck-lines")?.children ?? []) body.append("line", line.dataset.card);
  unsent.add(edit);
  await enqueue(() => unsent.delete(edit) && swapIn(submit(editor.action, body)));
  if (document.activeElement === document.body && !submitter.isConnected) document.getElementById("deck-sheet").focus({ preventScroll: true });
});

// A match takes the deck as it is saved, so it waits for the edits. They may leave the deck unfit to play.
document.getElementById("deck-contents")?.addEventListener("submit", async (event) => {
  if (event.target.id !== "deck-ready" || !jobs) return;
  event.preventDefault();
  await queue;
  document.querySelector("#deck-ready button")?.click();
});

// A page that is left cannot wait for answers, so what is still queued goes in one request.
addEventListener("pagehide", () => {
  if (unsent.size) submit(editor.action, new URLSearchParams([...unsent].map(({ name, card }) => ["queued", `${name} ${card}`])));
  unsent.clear();
});
