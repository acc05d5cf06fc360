// Says at once that the player has left the waiting page, so that no live match starts without them.
const form = document.getElementById("seek");

addEventListener("pagehide", () => navigator.sendBeacon(form.dataset.away, new FormData(form)));
