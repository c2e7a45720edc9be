// Links that put two teams on the same bomb.

import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { watch } from "front/view.js";
import { setup } from "./engine.js";
import { addressOf, fragmentOf, hosted, qrCode } from "./links.js";
import { go } from "./welcome.js";

const SEEDS = 1_000_000; // Few enough digits to read out.

let view = {};

// The settings that a link can carry, with the ready screen's choices over them.
function chosen(seed) {
  const { game, difficulty, puzzles, time, practice } = view.choices;
  const { TIME_LIMIT, PRACTICE, ...rest } = setup.shareable;
  const clock = practice ? { PRACTICE: true } : { TIME_LIMIT: time };
  return { ...rest, SEED: seed, GAME: game, DIFFICULTY: difficulty, PUZZLES: puzzles, ...clock };
}

function offer(seed, text) {
  const fragment = fragmentOf(chosen(seed));
  const link = hosted ? addressOf(fragment) : `#${fragment}`;
  const apart = hosted ? "" : " The other team adds it to the address of their own copy of this file.";
  setText("race-note", text + apart);
  byId("race-link").value = link;
  byId("race-code").replaceChildren(...(hosted ? [html("img", { class: "qr", src: qrCode(link), alt: "QR code of the link" })] : []));
  byId("race-offer").hidden = false;
  setText("race-copy", "Copy");
  return fragment;
}

addPanel({ id: "race", title: "Race", hint: "Two teams, one bomb", needs: "choices" }, byId("race-panel").content);

byId("race-daily").onclick = () => go("daily");
byId("race-leave").onclick = () => {
  byId("race-offer").hidden = true;
  go("");
};
byId("race-new").onclick = async () => {
  await go(offer(Math.floor(Math.random() * SEEDS), "START deals the same bomb here and at this link."));
  byId("race-offer").scrollIntoView({ block: "nearest" });
};
byId("race-again").onclick = () => offer(view.seed, "This link deals the bomb that you have just played.");
byId("race-copy").onclick = () => {
  byId("race-link").select();
  navigator.clipboard?.writeText(byId("race-link").value).then(() => setText("race-copy", "Copied"), () => {});
};

watch(["choices", "seed", "status"], (latest) => {
  view = latest;
  const ownFiles = Object.keys(setup.files).length > 0;
  const playing = view.status.state === "playing";
  byId("race-own").hidden = !ownFiles;
  byId("race-leave").hidden = !setup.settings.SEED;
  byId("race-daily").disabled = byId("race-leave").disabled = playing;
  byId("race-new").disabled = playing || ownFiles;
  byId("race-again").disabled = !view.seed || ownFiles;
});
