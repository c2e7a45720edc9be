// What surrounds the module: the bomb's timer and strikes, and the edgework.

import { byId, html, setText } from "./dom.js";
import { port } from "./ports.js";
import { backpack } from "./segments.js";
import { watch } from "./view.js";

const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const DASH = 0x40;
const COLON = 0x02;
const MOST_CROSSES = 4;

const cell = (size) => html("span", { class: `cell ${size}` }, size);

const WIDGETS = {
  serial: ({ serial }) => [html("small", {}, "Serial #"), html("b", {}, serial)],
  holder: ({ cells }) => (cells === 1 ? [cell("D")] : [cell("AA"), cell("AA")]),
  batteries: ({ label }) => [cell("AA"), html("b", {}, label)],
  indicator: ({ name, lit }) => [html("i", { class: lit ? "lamp lit" : "lamp" }), html("b", {}, name)],
  plate: ({ ports }) => (ports.length ? ports.map(port) : [html("small", {}, "Empty")]),
};

export function widget(part) {
  const attributes = { class: `widget ${part.kind}`, role: "img", "aria-label": part.label };
  return html("div", attributes, WIDGETS[part.kind](part));
}

function drawEdgework({ casing }) {
  byId("edgework").replaceChildren(...casing.map((part) => html("li", {}, widget(part))));
}

function drawCasingNote({ casing, status }) {
  const idle = casing.length > 0 && status.state === "playing" && !status.edgework;
  byId("edgework").classList.toggle("idle", idle);
  const waiting = casing.length ? "" : "The edgework comes with the round.";
  setText("casing-note", idle ? "Edgework plays no part in this puzzle." : waiting);
}

let timer;

function fitTimer({ layout }) {
  timer = backpack(layout.shapes, true);
  byId("clock").replaceChildren(timer.element);
}

function drawTimer({ time }) {
  if (!timer) return; // The server has never answered.
  if (time === null) {
    timer.light([DASH, DASH, DASH, DASH, COLON], 3);
    byId("clock").setAttribute("aria-label", "No countdown");
    return;
  }
  const [minutes, seconds] = [Math.floor(time / 60), time % 60];
  const digits = [...String(100 * Math.min(minutes, 99) + seconds).padStart(4, "0")];
  timer.light([...digits.map((digit) => DIGITS[digit]), COLON], 16);
  byId("clock").setAttribute("aria-label", `Time left: ${minutes} min ${seconds} s`);
}

function drawStrikes({ status: { strikes = 0 } }) {
  const lamp = (on, text) => html("span", on ? { class: "on" } : {}, text);
  const crosses = Array.from({ length: Math.max(3, strikes) }, (_, i) => lamp(i < strikes, "×"));
  byId("strikes").replaceChildren(...(strikes > MOST_CROSSES ? [lamp(true, `×${strikes}`)] : crosses));
  byId("strikes").setAttribute("aria-label", `Strikes: ${strikes}`);
}

watch(["layout"], fitTimer);
watch(["time"], drawTimer);
watch(["casing"], drawEdgework);
watch(["casing", "status"], drawCasingNote);
watch(["status"], drawStrikes);
