// Mouse, touch and keyboard, as true presses and releases of the sixteen keys.

import { byId, html } from "./dom.js";
import { judgeTouch } from "./touch.js";
import { send, watch } from "./view.js";

// Besides these, every key answers to the legend printed on it.
const SHORTCUTS = {
  START: ["S"],
  SUB: ["Enter"],
  DEL: ["Backspace"],
  CLR: ["Escape", "Delete"],
  INFO: ["I"],
  PAGE: ["P"],
};

const CONTROLS = "button, a, summary";
const FIELDS = "input, select, textarea";

const buttons = new Map();
const typed = new Map();
const fingers = new Map(); // What is pressing (a pointer, or a key of the keyboard) to our key.
let betweenRounds = false;

const held = (key) => [...fingers.values()].includes(key);

function press(finger, key) {
  if (fingers.has(finger)) return;
  if (!held(key)) send(`down ${key}`);
  fingers.set(finger, key);
  buttons.get(key).classList.add("down");
}

function release(finger) {
  const key = fingers.get(finger);
  if (!fingers.delete(finger) || held(key)) return;
  send(`up ${key}`);
  buttons.get(key).classList.remove("down");
}

export function tap(key) {
  press("tap", key);
  release("tap");
}

// A swipe may begin with a rest, so what cannot be undone waits for the finger to lift.
const isFinal = (key) => key === "SUB" || (key === "START" && betweenRounds);

export function releaseAll() {
  [...fingers.keys()].forEach(release);
}

function drawKeypad({ layout }) {
  byId("keypad").replaceChildren(...layout.keys.map(([key, legend]) => {
    const shortcuts = [...(SHORTCUTS[key] ?? []), legend];
    const attributes = { type: "button", "aria-label": key, "aria-keyshortcuts": shortcuts.join(" ") };
    const button = key === legend
      ? html("button", attributes, key)
      : html("button", { ...attributes, class: "word", "data-legend": legend }, key);
    button.dataset.key = key;
    button.toggleAttribute("data-once", key === "SUB"); // A second one would submit an empty entry.
    buttons.set(key, button);
    for (const shortcut of shortcuts) typed.set(shortcut.toUpperCase(), key);
    return button;
  }));
}

export function markStuck(stuck) {
  for (const [key, button] of buttons) button.classList.toggle("stuck", stuck.includes(key));
}

// The keypad's button that a key of the keyboard stands for, as the focus now is.
export function keyTyped(event) {
  const shortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const elsewhere = event.target.closest(FIELDS) || document.querySelector("dialog[open]");
  if (shortcut || event.metaKey || elsewhere) return undefined;
  const control = event.target.closest(`${CONTROLS}, .tool`);
  if (control && ["Enter", " "].includes(event.key)) return buttons.get(control.dataset.key);
  return buttons.get(typed.get(event.key.toUpperCase()));
}

function listenForKeys() {
  const keypad = byId("keypad");
  const faceplate = byId("faceplate");
  const keyAt = (event) => event.target.closest("button")?.dataset.key;
  // After a click or a shortcut, Enter must submit, and not work whatever had the focus before.
  const takeFocus = () => faceplate.focus({ preventScroll: true });

  // Whoever works a tool is not the defuser, so their Enter stays in the tool.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target.closest(CONTROLS)) (target.closest(".tool") ?? faceplate).focus({ preventScroll: true });
  });
  keypad.addEventListener("pointerdown", (event) => {
    const key = keyAt(event);
    if (event.button !== 0 || !key) return;
    event.preventDefault();
    takeFocus();
    const act = () => press(event.pointerId, key);
    if (event.pointerType === "mouse") act();
    else judgeTouch(event, !isFinal(key), act);
  });
  keypad.addEventListener("touchmove", (event) => {
    if (fingers.size && event.cancelable) event.preventDefault(); // A holding finger may slide.
  }, { passive: false });
  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, (event) => release(event.pointerId));
  }
  keypad.addEventListener("contextmenu", (event) => event.preventDefault()); // A long touch.
  keypad.addEventListener("click", (event) => {
    // From a screen reader, with no press before it.
    if (event.detail === 0 && keyAt(event)) tap(keyAt(event));
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Meta") releaseAll(); // macOS reports no releases while it is held.
    const key = keyTyped(event)?.dataset.key;
    if (!key) return;
    event.preventDefault();
    if (!["Enter", " "].includes(event.key)) takeFocus();
    if (!event.repeat) press(event.code, key);
  });
  // By its place, since letting go of Shift first turns * into 8.
  addEventListener("keyup", (event) => {
    if (fingers.has(event.code)) event.preventDefault();
    release(event.code);
  });

  addEventListener("blur", releaseAll);
  addEventListener("pagehide", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}

listenForKeys();
watch(["layout"], drawKeypad);
watch(["status"], ({ status }) => {
  betweenRounds = ["ready", "solved", "exploded"].includes(status.state);
});
