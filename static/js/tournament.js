// A tournament's page. htmx keeps it up to date.
import "./tournament-call.js";

document.getElementById("tools").addEventListener("posted", ({ target }) => target.reset());

// A narrow screen shows two rounds of a bracket, and one of them should be today's.
const current = document.querySelector("#bracket [data-current]");
current?.parentElement.scrollTo({ left: current.offsetLeft });
