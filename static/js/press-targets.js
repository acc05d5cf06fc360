// What a press at a point would mean. Controls are compared by meaning, since an update may reuse or replace any element.
const CONTROLS = "button, a[href], summary, label, input, select, textarea, [role=button], [data-control]";
const REACH = 32;
const GRID = 8;

const opened = new Set();

document.addEventListener(
  "beforetoggle",
  ({ target, newState }) => {
    opened.delete(target);
    if (newState === "open" && target.popover === "auto") opened.add(target);
  },
  { capture: true },
);

export const controlAt = (element) => element?.closest?.(CONTROLS);

/** The open sheet, menu or popover that a press on this element would close. */
export function popoverClosedBy(element) {
  const popover = [...opened].findLast((it) => it.matches(":popover-open"));
  if (!popover || popover.contains(element) || controlAt(element)?.popoverTargetElement === popover) return null;
  const { letsThrough } = popover.dataset;
  return letsThrough && element.closest(letsThrough) ? null : popover;
}

export function meaningOf(control) {
  if (!control) return "";
  if (control.matches("a")) return `link ${control.id || control.getAttribute("href")}`;
  if (control.matches("summary")) return `fold ${control.parentElement.id || control.textContent} ${control.parentElement.open}`;
  if (control.matches("input, select, textarea")) return `field ${control.id} ${control.name}`;
  const popover = control.popoverTargetElement;
  if (popover) return `popover ${popover.id} ${popover.matches(":popover-open")}`;
  const attributes = ["name", "value", "formaction", "aria-label", "data-control"].map((name) => control.getAttribute(name));
  const fields = [...(control.form?.querySelectorAll("[type=hidden][name=move]") ?? [])].map((field) => field.value);
  const isOff = control.matches(":disabled, [aria-disabled=true]");
  const words = (control.closest("[data-terms], .row") ?? control).textContent;
  return JSON.stringify([attributes, control.form?.getAttribute("action"), fields, isOff, words]);
}

/** Each control that could be pressed now, with its meaning and its place. */
export function survey() {
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !popoverClosedBy(control))
    .map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() }));
}

/** A function that tells what lay at a point near this one, as the page is now. Further off, it gives undefined. */
export function surveyAround({ x, y }) {
  const meanings = new Map();
  for (let right = -REACH; right <= REACH; right += GRID) {
    for (let down = -REACH; down <= REACH; down += GRID) {
      const element = document.elementFromPoint(x + right, y + down);
      meanings.set(`${right} ${down}`, element && !popoverClosedBy(element) ? meaningOf(controlAt(element)) : null);
    }
  }
  const snap = (distance) => Math.round(distance / GRID) * GRID;
  return (point) => meanings.get(`${snap(point.x - x)} ${snap(point.y - y)}`);
}

/** A browser gives a finger's press to a control that it has narrowly missed. */
export function pointOn(control, { x, y }) {
  if (!control) return { x, y };
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return { x: Math.max(left, Math.min(x, right)), y: Math.max(top, Math.min(y, bottom)) };
}

export const covers = ({ left, right, top, bottom }, { x, y }) => x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1;
