// The desk's forms are posted in the background, so that a refusal loses nothing that was typed.
document.addEventListener("posted", ({ target }) => {
  if (!target.closest("#main")) return;
  if (target.dataset.then) location.assign(target.dataset.then);
  else location.reload();
});

// On a phone the row of tabs scrolls sideways.
document.querySelector(".desk-tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
