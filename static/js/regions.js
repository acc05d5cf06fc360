// Morphs regions into the page. Where one holds a placeholder, the region that stands there is kept as it is.
const PLACEHOLDER = /<!--#(.+?)-->/g;

/** `regions` has the new HTML of elements, by their ids. */
export async function morph(regions) {
  const kept = [];
  const keep = (_, id) => {
    const element = document.getElementById(id);
    kept.push(element);
    return `<${element.localName} id="${id}"></${element.localName}>`;
  };
  const text = Object.entries(regions)
    .map(([id, html]) => partial(id, html.replace(PLACEHOLDER, keep)))
    .join("");

  for (const element of kept) element.toggleAttribute("data-ui-kept", true);
  await htmx.swap({ text, sourceElement: document.body, target: document.body, swap: "none" });
  for (const element of kept) {
    element.removeAttribute("data-ui-kept");
    // One that has passed from one region to another was dropped by the first.
    const stub = [...document.querySelectorAll(`#${CSS.escape(element.id)}`)].find((it) => it !== element);
    stub?.replaceWith(element);
  }
}

function partial(id, html) {
  // Outside an <svg>, a part of a drawing would be parsed as HTML.
  const isDrawn = document.getElementById(id).ownerSVGElement;
  const [swap, content] = isDrawn ? ["outerMorph strip:true", `<svg>${html}</svg>`] : ["outerMorph", html];
  return `<hx-partial hx-target="#${CSS.escape(id)}" hx-swap="${swap}">${content}</hx-partial>`;
}
