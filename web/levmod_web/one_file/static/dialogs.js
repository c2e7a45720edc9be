// The screens that cover the game. Each one that is opened takes a step in the tab's history, so
// Back closes it and a reload keeps it.

import { byId } from "front/dom.js";

const screens = document.querySelectorAll("dialog:has([data-close])");
const screenAsked = () => history.state?.screen;

export function showDialog(id) {
  if (byId(id).open) return;
  byId(id).showModal();
  byId(id).dispatchEvent(new Event("shown"));
}

export function openScreen(id) {
  if (screenAsked() !== id) history.pushState({ screen: id }, "");
  showDialog(id);
}

export function followHistory() {
  for (const screen of screens) {
    if (screen.id === screenAsked()) showDialog(screen.id);
    else screen.close();
  }
}

// So that Enter submits, and does not work the button that opened a screen.
export async function toKeypad() {
  const stepped = screenAsked() && new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("faceplate").focus({ preventScroll: true });
  scrollTo(0, 0);
  await stepped;
}

for (const screen of screens) {
  screen.querySelector("[data-close]").onclick = () => screen.close();
  screen.addEventListener("close", () => {
    if (screen.id === screenAsked() && !screen.open) history.back();
  });
}
history.scrollRestoration = "manual"; // Or going back would scroll the bomb away again.
addEventListener("popstate", followHistory);
