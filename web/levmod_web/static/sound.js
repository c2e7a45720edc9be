// Plays the square wave that the firmware puts on the piezo's pin.

import { byId, setSwitch } from "./dom.js";
import { watch } from "./view.js";

const VOLUME = 0.02; // The tunes are pitched for a piezo, where the ear is keenest.
const DELAY_S = 0.06; // Notes are played this late, so that their lengths survive the journey.
const DRIFT_S = 0.25;
const LONGEST_NOTE_S = 1; // If its end never comes, the server has gone.

function storage() {
  try {
    return localStorage;
  } catch {
    return {}; // The browser is set to keep nothing.
  }
}

let wanted = storage().sound !== "off";
let silenced = false; // By the module's own settings.
let audio;
let offset = -Infinity; // From the board's clock to the sound card's, in seconds.
let heard; // When the last change of pitch that we know of happened.
let note;

function drawButton() {
  byId("sound").disabled = silenced;
  setSwitch("sound", wanted && !silenced, silenced ? "Sound off in settings" : "Sound off", "Sound on");
}

function listenForSound() {
  drawButton();
  byId("sound").addEventListener("click", () => {
    wanted = !wanted;
    drawButton();
    storage().sound = wanted ? "on" : "off";
    note?.stop();
  });
  // A browser allows sound only after someone has touched the page.
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, wake, { capture: true });
  }
}

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function forgetTones() {
  heard = undefined;
  note?.stop();
}

function playTones({ tones }) {
  const fresh = tones.filter(([ms]) => ms > heard);
  heard = tones.at(-1)?.[0] ?? 0;
  if (!wanted || audio?.state !== "running") return;
  for (const [ms, hertz] of fresh) {
    const lead = ms / 1000 + offset - audio.currentTime;
    const first = ms === fresh[0][0];
    if (first && (lead < 0 || lead > DRIFT_S)) offset = audio.currentTime + DELAY_S - ms / 1000;
    sound(hertz, ms / 1000 + offset);
  }
}

function sound(hertz, at) {
  note?.stop(at);
  note = undefined;
  if (!hertz) return;
  note = new OscillatorNode(audio, { type: "square", frequency: hertz });
  note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  note.start(at);
  note.stop(at + LONGEST_NOTE_S);
}

listenForSound();
watch(["tones"], (view) => (view.tones ? playTones(view) : forgetTones()));
watch(["choices"], ({ choices }) => {
  if (choices) silenced = !choices.sound;
  drawButton();
});
