// The gallery and the builder without page loads. The server words and checks everything.
import { request } from "../../js/forms.js";
import { toast } from "../../js/toast.js";

// One request at a time, so that quick taps all count and no answer overtakes another.
let queue = Promise.resolve();

/** Fetch parts of the page and put them in place. Resolves to whether that worked. */
function update(url, options = {}) {
  queue = queue.then(async () => {
    const { response, why } = await request(url, options);
    const text = await response?.text().catch(() => null);
    if (text == null) toast(why ?? "The answer was cut off. Try again.", "error");
    else await htmx.swap({ text, sourceElement: document.body, target: document.body, swap: "none" });
    return text != null;
  });
  return queue;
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

document.getElementById("edit-deck")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const line = submitter.closest(".deck-lines li");
  const neighbour = line?.nextElementSibling ?? line?.previousElementSibling;
  await update(form.action, { method: "POST", body: new FormData(form, submitter) });
  // Taking out a card's last copy takes its line away, and the focus with it.
  if (document.activeElement === document.body && !submitter.isConnected) {
    (neighbour?.querySelector("button") ?? document.getElementById("deck-sheet")).focus({ preventScroll: true });
  }
});
