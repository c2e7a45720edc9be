// The one rule for doubled presses, whether by mouse, finger, keyboard or screen reader.
//
// A press is dropped if it comes within half a second of the last one, and either
//  - it is on the same control, and that control is marked data-once, or
//  - it is by the same finger, which now finds something else under it.

import { keyTyped } from "./keypad.js";

const DOUBLED_MS = 500;
const SLOP_PX = 32;
const WORKING_KEYS = ["Enter", " ", "Escape"];

let last;
let dropping = false; // The press that is under way.

const controlAt = ({ target }) => target.closest("button, a, summary") ?? target;

function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)}`;
}

// A pointer may be quick between two neighbours, so it counts only if the page has moved under it.
function isSameFinger({ key, x, y }) {
  if (key) return key === last.key;
  return Math.hypot(x - last.x, y - last.y) <= SLOP_PX && placeOf(last.control) !== last.place;
}

function isDoubled(press) {
  if (!last || (press.at - last.at > DOUBLED_MS && !press.held)) return false;
  return press.control === last.control ? press.control.matches("[data-once]") : isSameFinger(press);
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A dropped press starts the half second again, so hammering on a key counts once.
function judge(event, control, finger) {
  const press = { control, place: placeOf(control), at: event.timeStamp, ...finger };
  dropping = isDoubled(press);
  last = dropping ? { ...last, at: press.at } : press;
  if (dropping) drop(event);
}

function lift(event) {
  if (last) last.at = event.timeStamp;
}

const LISTENERS = {
  keydown(event) {
    const control = keyTyped(event) ?? (WORKING_KEYS.includes(event.key) && event.target);
    if (control) judge(event, control, { key: event.key, held: event.repeat });
    else if (event.key !== "Shift") [last, dropping] = [undefined, false];
  },
  pointerdown: (event) => judge(event, controlAt(event), { x: event.clientX, y: event.clientY }),
  click(event) {
    const byScreenReader = event.detail === 0 && controlAt(event).dataset.key;
    if (byScreenReader) judge(event, controlAt(event), {});
    else if (dropping && event.detail > 0) drop(event);
  },
  keyup: lift,
  pointerup: lift,
  pointercancel: () => (last = undefined), // It was a swipe.
};

for (const [type, listener] of Object.entries(LISTENERS)) addEventListener(type, listener, { capture: true });
