// Zooms and pans the island by buttons, wheel, drag and pinch. The state is in styles, which updates leave alone.
import { middleOf } from "./places.js";

const MOST = 3;
const STEP = 1.45;
const SLOP = 8;

const sea = () => document.getElementById("catan-sea");
const isOnSea = (target) => target.closest?.("#catan-sea") && !target.closest("[popover]");
const pointers = new Map();
let view = { zoom: 1, x: 0, y: 0 };
let hasDragged = false;

function show({ zoom, x, y }) {
  const { width, height } = sea().getBoundingClientRect();
  const within = (value, size) => Math.max(-size, Math.min(size, value));
  view = { zoom, x: within(x, (width * (zoom - 1)) / 2), y: within(y, (height * (zoom - 1)) / 2) };
  sea().style.setProperty("--zoom", zoom);
  sea().style.setProperty("--pan-x", `${view.x}px`);
  sea().style.setProperty("--pan-y", `${view.y}px`);
  sea().toggleAttribute("data-ui-zoomed", zoom > 1);
}

const pan = (x, y) => show({ ...view, x: view.x + x, y: view.y + y });

/** What lies under the point stays under it. */
function magnify(factor, point = middleOf(sea())) {
  const zoom = Math.max(1, Math.min(MOST, view.zoom * factor));
  const growth = zoom / view.zoom - 1;
  const middle = middleOf(document.getElementById("catan-map"));
  show({ zoom, x: view.x + (middle.x - point.x) * growth, y: view.y + (middle.y - point.y) * growth });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#catan [data-zoom]");
  if (button) magnify(STEP ** Number(button.dataset.zoom));
});

document.addEventListener(
  "wheel",
  (event) => {
    if (!isOnSea(event.target)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    magnify(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), event);
  },
  { passive: false },
);

document.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) {
    pointers.clear();
    hasDragged = false;
  }
  if (isOnSea(event.target) && event.button === 0) pointers.set(event.pointerId, event);
});

document.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  if (!hasDragged && !other && (view.zoom === 1 || apart(event, last) < SLOP)) return;
  hasDragged = true;
  pointers.set(event.pointerId, event);
  if (other) magnify(apart(event, other) / (apart(last, other) || 1), other);
  else pan(event.x - last.x, event.y - last.y);
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
}

// The end of a drag is not a tap.
document.addEventListener(
  "click",
  (event) => {
    if (!hasDragged || !event.detail || !isOnSea(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// A place that the keyboard reaches comes into sight.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".catan-spot:focus-visible")) return;
  const [spot, middle] = [middleOf(target), middleOf(sea())];
  pan(middle.x - spot.x, middle.y - spot.y);
});

addEventListener("resize", () => sea() && show(view));
