// What was typed and not yet sent is still there after signing in, in this tab or in another.
import { recall, remember } from "./storage.js";

const KEY = "draft";
const NOT_KEPT = "[type=hidden], [type=password], [type=file], [readonly], [data-autosave] *, [data-move] *";

const { viewer, member } = document.body.dataset;

function fields() {
  const named = document.querySelectorAll("form[method=post] :is(input, select, textarea)[name]");
  return [...named].filter((field) => !field.matches(NOT_KEPT));
}

const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (field) => [field.form.getAttribute("action"), field.name, isTicked(field) && field.value].join();

function isChanged(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const options = [...field.options];
  return field.value !== (options.find((option) => option.defaultSelected) ?? options[0])?.value;
}

const store = (draft) => remember("sessionStorage", KEY, JSON.stringify(draft));

function save() {
  const typed = fields()
    .filter(isChanged)
    .map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]);
  if (typed.length) store({ path: location.pathname, viewer, member, typed });
}

function restore(typed) {
  for (const field of fields().filter((it) => typed.has(keyOf(it)))) {
    const value = typed.get(keyOf(field));
    if (field.options && ![...field.options].some((option) => option.value === value)) continue;
    field[isTicked(field) ? "checked" : "value"] = value;
    field.closest("details")?.setAttribute("open", "");
  }
}

const draft = JSON.parse(recall("sessionStorage", KEY));
const isSigningIn = document.querySelector("[data-signing-in]");
const isHere = draft?.path === location.pathname;

// Between two sessions, the page can be shown to a visitor for a moment.
if (draft && (isSigningIn || (isHere && draft.viewer && !viewer))) {
  store({ ...draft, hasWaited: true });
} else {
  // What a member typed is for nobody else who signs in here.
  const isDue = draft?.member ? draft.member === member && draft.hasWaited : draft?.viewer !== viewer;
  if (isHere && isDue) restore(new Map(draft.typed));
  store(null);
}
if (!isSigningIn) addEventListener("pagehide", save);
