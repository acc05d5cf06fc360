// Saves notes as they are typed. The server merges them with another device's, and answers with the result.
import { submit } from "./forms.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

const TYPING_PAUSE = 1_000;

const form = document.getElementById("notes-sheet");
const { text, base } = form.elements;
let saving = Promise.resolve();
let pause;

/** Resolves to whether the notes are saved. */
async function post() {
  const sent = text.value;
  if (sent === base.value) return true;
  const { response, why } = await submit(form.getAttribute("action"), new FormData(form));
  const saved = await response?.json().catch(() => null);
  if (!saved) {
    toast(why ?? _("The answer was cut off. Try again."), "error");
    return false;
  }
  // What was typed meanwhile is an edit of what was sent, and the next save merges it.
  const isUntouched = text.value === sent;
  base.value = isUntouched ? saved.text : sent;
  if (isUntouched && saved.text !== sent) {
    const { selectionStart, selectionEnd } = text;
    text.value = saved.text;
    text.setSelectionRange(selectionStart, selectionEnd);
    toast(_("These notes now have the changes from your other device."));
  }
  return true;
}

/** One post at a time, since each starts from the answer to the last. */
function save() {
  clearTimeout(pause);
  saving = saving.then(post);
  return saving;
}

text.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(save, TYPING_PAUSE);
});
text.addEventListener("change", save);
document.addEventListener("visibilitychange", save);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await save()) form.hidePopover();
});
