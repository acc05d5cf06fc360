// The left and right arrows, Home and End move along the stock and the hand, or along a picker.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !event.target.closest?.(".shedding")) return;
  const picker = event.target.closest(".picker");
  const buttons = [...(picker?.querySelectorAll("button") ?? document.querySelectorAll("button.stock, .hand button"))];
  const at = buttons.indexOf(event.target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
  if (at < 0 || next === undefined) return;
  event.preventDefault();
  buttons.at(next).focus();
});
