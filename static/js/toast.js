// Short messages that show over the page and leave by themselves.
const toasts = document.getElementById("toasts");

export function toast(text, level = "info") {
  const line = Object.assign(document.createElement("p"), { className: `toast ${level}`, textContent: text });
  toasts.replaceChildren(line);
  expire(line);
}

export function clearToasts() {
  toasts.replaceChildren();
}

function expire(line) {
  setTimeout(() => line.remove(), 2500 + 50 * line.textContent.length);
}

[...toasts.children].forEach(expire);
