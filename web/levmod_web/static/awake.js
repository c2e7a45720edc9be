// Keeps the screen on during a round. The defuser talks for minutes without touching it.

import { watch } from "./view.js";

let playing = false;
let lock;
let changing = Promise.resolve();

// The browser takes the lock away from a hidden tab, and may refuse one to save its battery.
async function follow() {
  if (!playing) await lock?.release();
  else if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen");
}

function update() {
  changing = changing.then(follow).catch(() => {});
}

document.addEventListener("visibilitychange", update);
watch(["status"], ({ status }) => {
  playing = status.state === "playing";
  update();
});
