// The bench panel: faults to inject, and meters to watch.

import { button as makeButton, form, input, labelled } from "./controls.js";
import { byId, html, isOn, setSwitch, setText } from "./dom.js";
import { markStuck } from "./keypad.js";
import { send, watch } from "./view.js";

const opposite = (button) => (isOn(button) ? "off" : "on");
let built = "";
let fitted = "";

function listenAtBench() {
  const [power, jam, freeze] = ["power", "jam", "freeze"].map(byId);
  power.onclick = () => send(`power ${isOn(power) ? "on" : "off"}`);
  jam.onclick = () => send(`jam ${opposite(jam)}`);
  freeze.onclick = () => setSwitch("freeze", !isOn(freeze), "Freeze", "Resume");
  byId("trace").href = `/trace.vcd${location.search}`;
}

function control(id, message, label = "", text = "") {
  const button = html("button", { id, type: "button", "aria-label": label }, text);
  button.onclick = () => send(message(button));
  return button;
}

function build(chips, keys) {
  byId("chips").replaceChildren(...chips.map(({ address, place }) => {
    const plug = (button) => `plug ${isOn(button) ? "on" : "off"} ${address}`;
    const dip = () => `dip on ${address}`;
    return html("tr", {},
      html("th", {}, `0x${address}`),
      html("td", {}, place),
      html("td", {},
        control(`unplug-${address}`, plug),
        control(`dip-${address}`, dip, `Dip the power of 0x${address}`, "Dip")));
  }));
  byId("stuck").replaceChildren(...keys.map(([key]) =>
    control(`stick-${key}`, (button) => `stick ${opposite(button)} ${key}`)));
}

function drawBench({ bench, layout }) {
  markStuck(bench?.stuck ?? []);
  if (!bench) return;
  const addresses = bench.chips.map((chip) => chip.address).join();
  if (built !== addresses) build(bench.chips, layout.keys); // Rebuilding would drop the focus.
  built = addresses;
  setSwitch("power", !bench.power, "Cut the power", "Restore the power");
  setSwitch("jam", bench.jam, "Jam the bus", "Free the bus");
  for (const { address, in: plugged } of bench.chips) {
    const id = `unplug-${address}`;
    setSwitch(id, !plugged, "Unplug", "Plug in");
    byId(id).setAttribute("aria-label", `${byId(id).textContent} 0x${address}`);
  }
  for (const [key] of layout.keys) {
    const [id, stuck] = [`stick-${key}`, bench.stuck.includes(key)];
    setSwitch(id, stuck, key, `Free ${key}`);
    byId(id).setAttribute("aria-label", `${stuck ? "Free" : "Stick"} ${key}`);
  }
}

function drawMeters({ meters }) {
  if (!meters?.traffic) return;
  for (const name of ["milliamps", "rate", "stalls"]) setText(name, meters[name]);
  setText("console", meters.console.join("\n"));
  if (isOn(byId("freeze"))) return;
  byId("traffic").replaceChildren(...meters.traffic.map((cells) =>
    html("tr", { "data-meaning": cells[2] }, cells.map((text) => html("td", {}, text)))));
}

function addParts(keys) {
  const boxes = keys.map((key) => input(`part-${key}`, { maxlength: 60, required: "" }));
  const fit = () => send(`parts on fit ${boxes.map((box) => box.value).join("|")}`);
  document.querySelector("#bench .panels").append(html("section", { id: "parts" },
    html("h3", {}, "How the parts are wired"),
    form(fit,
      ...boxes.map((box, index) => labelled(keys[index], box)),
      html("div", { class: "row" },
        makeButton("parts-fit", "Fit these"),
        makeButton("parts-stock", "Stock", () => send("parts on stock")),
        makeButton("parts-shuffle", "Shuffle", () => send("parts on shuffle")))),
    html("p", { id: "parts-cause", class: "slip", role: "alert", hidden: "" }),
    html("p", { class: "hint" }, "The firmware is not told. Run the self-test to find the wiring.")));
}

function drawParts({ parts }) {
  if (!parts) return;
  if (!byId("parts")) addParts(Object.keys(parts.wiring));
  setText("parts-cause", parts.cause);
  byId("parts-cause").hidden = !parts.cause;
  const now = JSON.stringify([parts.wiring, parts.fittings]);
  if (now === fitted) return; // What is being typed must stay.
  fitted = now;
  for (const [key, text] of Object.entries(parts.wiring)) byId(`part-${key}`).value = text;
}

listenAtBench();
watch(["parts"], drawParts);
watch(["bench"], drawBench);
watch(["meters"], drawMeters);
