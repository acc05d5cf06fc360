// Where the island's places are on the screen.
const drawing = () => document.getElementById("catan-land").getScreenCTM();

/** The "corners", "edges" or "fields", each with its coordinates and its point in the drawing. */
export function places(kind) {
  return document.getElementById("catan-survey").dataset[kind].split(";").map((entry) => {
    const [at, x, y] = entry.split("/");
    return { at, x: Number(x), y: Number(y) };
  });
}

export const onScreen = ({ x, y }) => new DOMPoint(x, y).matrixTransform(drawing());

/** The place nearest to a click, and how far away it is in the drawing's units. */
export function nearest(kind, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawing().inverse());
  return places(kind)
    .map((place) => ({ ...place, distance: Math.hypot(place.x - x, place.y - y) }))
    .reduce((best, place) => (place.distance < best.distance ? place : best));
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
