// Links that put two teams on the same bomb.

import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { watch } from "front/view.js";
import { setup } from "./engine.js";
import { addressOf, fragmentOf, hosted, qrCode } from "./links.js";
import { go } from "./welcome.js";

const SEEDS = 1_000_000; // Few enough digits to read out.
const IN_EVERY_RACE = ["SEED", "GAME", "DIFFICULTY", "PUZZLES"];

let view = {};
let sharedSeed; // Of the last bomb, once someone has asked for its link.
let race; // The module's setup during a race, and the choices that its link was first shown with.

// The settings that a link can carry, with the ready screen's choices over them.
function fragmentFor(seed) {
  const { game, difficulty, puzzles, timeLimit, practice } = view.choices;
  const chosen = { GAME: game, DIFFICULTY: difficulty, PUZZLES: puzzles, TIME_LIMIT: timeLimit, PRACTICE: practice || null };
  const settings = Object.entries({ ...setup.shareable, SEED: seed, ...chosen });
  return String(fragmentOf(Object.fromEntries(settings.filter(([, value]) => value !== null))));
}

function offer(fragment, text) {
  const link = hosted ? addressOf(fragment) : `#${fragment}`;
  const apart = hosted ? "" : " The other team adds it to the address of their own copy of this file.";
  setText("race-note", text + apart);
  if (byId("race-link").value === link) return;
  byId("race-link").value = link;
  byId("race-code").replaceChildren(...(hosted ? [html("img", { class: "qr", src: qrCode(link), alt: "QR code of the link" })] : []));
  setText("race-copy", "Copy");
}

// The link, and the address too, are always for the bomb in play or else the next one.
function offerRace(playing) {
  const fragment = fragmentFor(Number(setup.settings.SEED) + view.status.round - Number(playing));
  if (race?.id !== setup.id) race = { id: setup.id, choices: fragmentFor(0) };
  const same = playing ? "This link deals the bomb in play." : "START deals the same bomb here and at this link.";
  const changed = race.choices === fragmentFor(0) ? "" : " A choice has changed, so the other team needs this new link.";
  offer(fragment, same + changed);
  if (race.fragment !== fragment) history.replaceState(history.state, "", addressOf(fragment));
  race.fragment = fragment;
}

function draw() {
  if (!view.choices || view.device) return;
  const { settings, shareable, files } = setup;
  const ownFiles = Object.keys(files).length > 0;
  const playing = view.status.state === "playing";
  const racing = IN_EVERY_RACE.every((key) => key in settings) && Object.keys(settings).every((key) => key in shareable);
  if (sharedSeed !== view.seed) sharedSeed = undefined;
  if (racing) offerRace(playing);
  if (sharedSeed) offer(fragmentFor(sharedSeed), "This link deals the bomb that you have just played.");
  byId("race-offer").hidden = !racing && !sharedSeed;
  byId("race-own").hidden = !ownFiles;
  byId("race-leave").hidden = !settings.SEED;
  byId("race-daily").disabled = byId("race-leave").disabled = playing;
  byId("race-new").disabled = playing || ownFiles;
  byId("race-again").disabled = !view.seed || ownFiles;
}

addPanel({ id: "race", title: "Race", hint: "Two teams, one bomb", needs: "choices" }, byId("race-panel").content);

byId("race-daily").onclick = () => go("daily");
byId("race-leave").onclick = () => go("");
byId("race-new").onclick = async () => {
  await go(fragmentFor(Math.floor(Math.random() * SEEDS)));
  byId("race-offer").scrollIntoView({ block: "nearest" });
};
byId("race-again").onclick = () => {
  sharedSeed = view.seed;
  draw();
};
byId("race-copy").onclick = () => {
  byId("race-link").select();
  navigator.clipboard?.writeText(byId("race-link").value).then(() => setText("race-copy", "Copied"), () => {});
};

watch(["choices", "seed", "status"], (latest) => {
  view = latest;
  draw();
});
