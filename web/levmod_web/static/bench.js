// The bench panel: faults to inject, and meters to watch.

import { byId, html, isOn, setSwitch, setText } from "./dom.js";
import { markStuck } from "./keypad.js";
import { send, watch } from "./view.js";

const opposite = (button) => (isOn(button) ? "off" : "on");
let built = "";

function listenAtBench() {
  const [power, jam, freeze] = ["power", "jam", "freeze"].map(byId);
  power.onclick = () => send(`power ${isOn(power) ? "on" : "off"}`);
  jam.onclick = () => send(`jam ${opposite(jam)}`);
  freeze.onclick = () => setSwitch("freeze", !isOn(freeze), "Freeze", "Resume");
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

listenAtBench();
watch(["bench"], drawBench);
watch(["meters"], drawMeters);
