// What scripts add to every form: the CSRF token, the word for the deal, and posting without a page load.
import "./drafts.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

const DOUBLE_CLICK = 1_000;
const TYPING_PAUSE = 1_000;

const pageToken = document.querySelector("meta[name=csrf-token]");

/** From the cookie, since signing in in another tab replaces the one that this page came with. */
function token() {
  const start = `${pageToken.dataset.cookie}=`;
  const cookie = document.cookie.split("; ").find((it) => it.startsWith(start));
  return cookie?.slice(start.length) ?? pageToken.content;
}

// This comes whenever a form's fields are read for sending, by the browser or by a script.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.getAttribute("method") === "post") formData.set("csrfmiddlewaretoken", token());
}, true);

/** Fetch, and resolve to the `response` on success or else to the reason `why`. */
export async function request(url, options = {}) {
  try {
    const response = await fetch(url, { ...options, headers: { "HX-Request": "true", "X-CSRFToken": token() } });
    if (response.ok) return { response };
    const isWorded = response.headers.get("Content-Type")?.startsWith("text/plain");
    return { why: isWorded ? await response.text() : _("That did not work. Reload the page and try again.") };
  } catch {
    return { why: _("The site cannot be reached. Try again in a moment.") };
  }
}

export const submit = (url, body) => request(url, { method: "POST", body, keepalive: true });

/** Post, and resolve to null on success or else to the reason. */
export const post = async (url, body) => (await submit(url, body)).why ?? null;

function randomWord() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post" || form.matches("[data-move]")) return;
  const isQuiet = form.matches("[data-quiet]");
  if (isQuiet || form.hasAttribute("data-ui-posting")) event.preventDefault();
  if (form.hasAttribute("data-ui-posting")) return;
  if (form.elements.word) form.elements.word.value = randomWord();

  form.toggleAttribute("data-ui-posting", true);
  // The page may well stay, as it does for a download.
  if (!isQuiet) return setTimeout(() => form.removeAttribute("data-ui-posting"), DOUBLE_CLICK);
  const why = await post(form.getAttribute("action"), new FormData(form, event.submitter));
  form.removeAttribute("data-ui-posting");
  if (why) return toast(why, "error");
  if (form.matches(":popover-open")) form.hidePopover();
  form.dispatchEvent(new Event("posted", { bubbles: true }));
});

// A form marked data-autosave is posted as it changes: one post at a time, so that the last wins.
const unsaved = new Set();
let saving = Promise.resolve();
let pause;

function save() {
  for (const form of unsaved) {
    saving = saving.then(async () => {
      const why = await post(form.getAttribute("action"), new FormData(form));
      if (why) toast(why, "error");
    });
  }
  unsaved.clear();
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.matches("[data-autosave]")) return;
  unsaved.add(form);
  clearTimeout(pause);
  pause = setTimeout(save, TYPING_PAUSE);
});
document.addEventListener("change", save);
document.addEventListener("visibilitychange", save);
