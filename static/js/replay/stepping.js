// Fetches one step of the replay at a time and morphs it in. Steps asked for meanwhile collapse into the last.
import { request } from "../forms.js";
import { morph } from "../regions.js";
import { stage, version } from "../stage.js";
import { toast } from "../toast.js";

const query = () => new URLSearchParams(stage().dataset.link);

const ADVICE_SETTLES = 300;

let adviceTimer;
let wanted = null;
let working = null;

export const last = () => Number(stage().dataset.last);

/** The move that is showing, or the one that is on its way. */
export const target = () => Number((wanted ?? query()).get("move"));

/** Resolves to whether the step could be shown. */
export function goTo(move) {
  const asked = new URLSearchParams(wanted ?? query());
  asked.set("move", Math.max(0, move));
  asked.delete("show");
  return show(asked);
}

export function show(asked) {
  wanted = asked;
  return (working ??= catchUp().finally(() => (working = wanted = null)));
}

async function catchUp() {
  for (let asked; asked !== wanted; ) {
    asked = wanted;
    const { response, why } = await request(`?${asked}&wait=no`);
    if (why) {
      toast(why, "error");
      return false;
    }
    await swap(await response.json());
  }
  clearTimeout(adviceTimer);
  adviceTimer = setTimeout(awaitAdvice, ADVICE_SETTLES);
  return true;
}

/** The expert takes a moment, so it is asked only about a step on which the reader stays. */
async function awaitAdvice() {
  const isAwaited = () => !working && document.querySelector("#advice[aria-busy]");
  if (!isAwaited()) return;
  const link = stage().dataset.link;
  const { response, why } = await request(link);
  if (why) return toast(why, "error");
  const page = new DOMParser().parseFromString((await response.json()).stage, "text/html");
  if (isAwaited() && link === stage().dataset.link) await morph({ advice: page.getElementById("advice").outerHTML });
}

async function swap(regions) {
  const from = version();
  document.dispatchEvent(new CustomEvent("board:before", { detail: { from } }));
  await morph(regions);
  // Boards animate all that happened since `from`, which after a jump would be a blur.
  const to = version();
  document.dispatchEvent(new CustomEvent("board:after", { detail: { from: to > from ? to - 1 : from, to, lines: [] } }));
}
