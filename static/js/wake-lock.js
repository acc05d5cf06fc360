// Keeps the display on. Browsers allow it only over HTTPS, and take it back from a hidden page.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {}); // A low battery may refuse.
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
