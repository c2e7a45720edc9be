// Edgework, put together from pictures. The EDGEWORK field holds it, and either follows the other.

import { widget } from "front/casing.js";
import { html } from "front/dom.js";
import { Problem } from "../interpreter.js";
import { onChange, setValue, values } from "./drive.js";
import facts from "./facts.json";
import { settingsIn } from "./fields.js";
import { ask } from "./workshop.js";
import { button, tell, telling } from "./verdict.js";

const casing = html("ul", { id: "setup-casing", "aria-label": "Your edgework" });
const serial = html("input", { id: "setup-serial", maxlength: 6, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];

let shown = ""; // The shorthand that is drawn.
let queue = Promise.resolve();

// Changes take turns, so that each of two quick presses counts.
function change(edit) {
  queue = queue.then(telling(async () => {
    tell("");
    const text = values().EDGEWORK;
    const parts = text ? await ask("drawn", text) : (await ask("drawn", await ask("rolled", seed()))).slice(0, 1);
    await setValue("EDGEWORK", await ask("shorthand_of", edit(parts)));
  }));
}

const adding = (part) => () => change((parts) => [...parts, part]);

const piece = (part, onclick, verb) => button([html("span", { class: "unseen" }, verb), widget(part)], onclick, { class: "piece" });

function placed(part) {
  if (part.kind === "serial") return html("li", {}, widget(part));
  function without(parts) {
    const twin = parts.findLastIndex(({ label }) => label === part.label);
    return parts.filter((_, at) => at !== twin);
  }
  return html("li", {}, piece(part, () => change(without), "Remove:"));
}

async function draw() {
  const text = values().EDGEWORK ?? "";
  if (text === shown) return;
  shown = text;
  const parts = text ? await ask("drawn", text).catch((error) => (error instanceof Problem ? [] : Promise.reject(error))) : [];
  if (text !== shown) return;
  casing.replaceChildren(...parts.map(placed));
  if (document.activeElement !== serial) serial.value = parts[0]?.serial ?? "";
}

function toggle(name) {
  const flip = () => (element.ariaPressed = element.ariaPressed !== "true");
  const element = button(widget({ kind: "plate", ports: [name], label: name }), flip, { class: "piece", "aria-pressed": false });
  return element;
}

function batteries() {
  const holders = [[1, "Holder with one D battery"], [2, "Holder with two AA batteries"]];
  return holders.map(([cells, label]) => ({ kind: "holder", cells, label })).map((part) => piece(part, adding(part), "Add:"));
}

function indicators(lit) {
  const parts = facts.indicators.map((name) => ({ kind: "indicator", name, lit, label: `${lit ? "Lit" : "Unlit"} indicator ${name}` }));
  return parts.map((part) => piece(part, adding(part), "Add:"));
}

function plate() {
  const toggles = facts.ports.map(toggle);
  const add = button("Add a plate with the marked ports", () => {
    adding({ kind: "plate", ports: facts.ports.filter((_, at) => toggles[at].ariaPressed === "true") })();
    for (const each of toggles) each.ariaPressed = false;
  }, { id: "setup-plate", "data-once": "" });
  return [html("div", { class: "pieces" }, toggles), html("p", { class: "actions" }, add)];
}

serial.oninput = () => {
  const text = serial.value.toUpperCase();
  if (/^[A-Z0-9]{6}$/.test(text)) change(([first, ...rest]) => [{ ...first, serial: text }, ...rest]);
};
serial.onblur = () => {
  if (serial.value && !/^[A-Z0-9]{6}$/i.test(serial.value)) tell(new Error("A serial number has six letters and digits."));
};

export function mountEdgework(section) {
  const roll = button("Roll one", telling(async () => setValue("EDGEWORK", await ask("rolled", seed()))), { id: "setup-roll" });
  const clear = button("Clear", () => setValue("EDGEWORK", ""));
  section.append(
    html("p", {}, "Edgework is what is on the bomb's casing. If yours has some, press the pictures to match it. Press a placed one to take it off."),
    html("div", { id: "setup-case" }, casing),
    html("p", { class: "actions" }, html("label", {}, "Serial number ", serial), roll, clear),
    html("h3", {}, "Batteries"), html("div", { class: "pieces" }, batteries()),
    html("h3", {}, "Indicators, lit and unlit"), html("div", { class: "pieces" }, indicators(true), indicators(false)),
    html("h3", {}, "Ports"), ...plate(),
    html("h3", {}, "As text, or on cards"), settingsIn("edgework"),
  );
  onChange(draw);
}
