// The screens that cover the game. Keys typed in one must not reach the keypad.

import { byId } from "front/dom.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
}

export function showDialog(id) {
  if (!byId(id).open) byId(id).showModal();
}

// So that Enter submits, and does not work the button that opened a screen.
export function toKeypad() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("faceplate").focus({ preventScroll: true });
  scrollTo(0, 0);
}
