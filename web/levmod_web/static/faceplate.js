// The displays and the LED, drawn and spoken.

import { byId, setText } from "./dom.js";
import { backpack } from "./segments.js";
import { watch } from "./view.js";

const ROWS = { top: "Top row", bottom: "Bottom row", entry: "Entry" };
const CELLS = 4;
const SETTLE_MS = 400; // Longer than a step of scrolling text, which would never stop talking.
const CLOCK = /^\d+[.:]\d\d$/;

const chips = new Map();
let fitted = "";
let said = {};
let settling;

function drawDisplays({ layout, displays }) {
  const isSeven = (address) => displays[address].masks.length > CELLS; // It has a colon too.
  const kinds = Object.keys(displays).map((address) => [address, isSeven(address)]).join();
  if (fitted !== kinds) {
    fitted = kinds;
    for (const row of Object.keys(ROWS)) {
      const addresses = layout[row].filter((address) => address in displays);
      byId(row).dataset.chips = addresses.length;
      byId(row).replaceChildren(...addresses.map((address) => {
        const chip = backpack(layout.shapes, isSeven(address));
        chip.element.dataset.address = address;
        chips.set(address, chip);
        return chip.element;
      }));
    }
  }
  for (const [address, { masks, duty }] of Object.entries(displays)) {
    chips.get(address).light(masks, duty);
  }
}

function drawText({ text }) {
  for (const [row, name] of Object.entries(ROWS)) {
    if (byId(row).dataset.text === text[row]) continue;
    const spelling = /[A-Z]{2}/.test(text[row]) ? `, spelt ${[...text[row]].join(" ")}` : "";
    byId(row).setAttribute("aria-label", `${name}: ${text[row] || "blank"}${spelling}`);
    byId(row).dataset.text = text[row];
  }
  clearTimeout(settling);
  settling = setTimeout(() => speak(text), SETTLE_MS);
}

function speak(text) {
  const ticked = (row) => CLOCK.test(text[row]) && CLOCK.test(said[row]);
  const changed = Object.keys(ROWS).filter((row) => text[row] !== said[row] && !ticked(row));
  said = text;
  if (changed.length) {
    setText("spoken", changed.map((row) => `${ROWS[row]}: ${text[row] || "blank"}.`).join(" "));
  }
}

function drawLed({ led }) {
  byId("led").dataset.colour = led;
  byId("led").setAttribute("aria-label", `LED: ${led}`);
}

watch(["displays"], drawDisplays);
watch(["text"], drawText);
watch(["led"], drawLed);
