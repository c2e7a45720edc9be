// Tells a finger that means a key from one that is scrolling the page.

const SLOP_PX = 10;
const REST_MS = 250;

const undecided = new Map();

// Calls press() when the finger lifts where it landed. If `holds`, resting there is enough.
export function judgeTouch({ pointerId, clientX, clientY }, holds, press) {
  const timer = holds ? setTimeout(() => decide(pointerId, true), REST_MS) : undefined;
  undecided.set(pointerId, { clientX, clientY, timer, press });
}

function decide(pointerId, meant) {
  const touch = undecided.get(pointerId);
  if (!undecided.delete(pointerId)) return;
  clearTimeout(touch.timer);
  if (meant) touch.press();
}

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  const touch = undecided.get(pointerId);
  const strayed = touch && Math.hypot(clientX - touch.clientX, clientY - touch.clientY) > SLOP_PX;
  if (strayed) decide(pointerId, false);
});
// In the capturing phase, so that a tap is pressed before the keypad hears of its release.
addEventListener("pointerup", ({ pointerId }) => decide(pointerId, true), { capture: true });
addEventListener("pointercancel", ({ pointerId }) => decide(pointerId, false));
