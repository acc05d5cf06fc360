// Quiet tones, made on the spot. The choice to have none is kept in the browser.
import { _ } from "./i18n.js";
import { recall, remember } from "./storage.js";

const TUNES = { move: [330], turn: [523, 784], won: [523, 659, 784, 1047], over: [440, 349] };

const toggle = document.getElementById("sound");
let isOn = recall("localStorage", "sound") !== "off";
let audio;

export function sound(name) {
  // A browser allows sound only after the player has touched the page.
  if (!isOn || !navigator.userActivation?.hasBeenActive) return;
  // Tones given to a silenced context would all sound at the next tap.
  if (audio && audio.state !== "running" && !navigator.userActivation.isActive) return;
  audio ??= new AudioContext();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.11;
    const end = start + (name === "move" ? 0.07 : 0.28);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/** Safari starts sound only during a press, and stops it again whenever the phone sleeps. */
function allowSound() {
  if (!isOn || !navigator.userActivation?.isActive) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // A telephone call may have the speaker.
}

function showChoice() {
  toggle.setAttribute("aria-pressed", isOn);
  toggle.querySelector("span").textContent = isOn ? _("Sound is on") : _("Sound is off");
}

toggle.addEventListener("click", () => {
  isOn = !isOn;
  remember("localStorage", "sound", isOn ? "on" : "off");
  showChoice();
  allowSound();
  sound("turn");
});
for (const type of ["pointerup", "click", "keyup"]) addEventListener(type, allowSound);
showChoice();
