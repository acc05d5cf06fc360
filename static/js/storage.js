// What the browser keeps for us, in "localStorage" or "sessionStorage". It may forbid either.
export function recall(store, name) {
  try {
    return window[store].getItem(name);
  } catch {
    return null;
  }
}

export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
  } catch {
    // Then it lasts only as long as the page.
  }
}
