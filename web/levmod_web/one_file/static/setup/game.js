// The first tab: opening a module's files, the starting points, and the few settings that a host needs.

import { html } from "front/dom.js";
import { changes, isOpened, onChange, openDrive, report, setValues, startAgain, turnOff, values } from "./drive.js";
import facts from "./facts.json";
import { KEYS, settingsIn } from "./fields.js";
import { picker } from "./picker.js";
import { panels, reveal } from "./tabs.js";
import { undoable } from "./undo.js";
import { button, tell, telling } from "./verdict.js";

const keysOf = ({ values, wants = [] }) => [...Object.keys(values), ...wants].filter((key) => KEYS.includes(key));

async function open(files) {
  const named = (name) => files.find((file) => file.name.toLowerCase() === name.toLowerCase().split("/").at(-1));
  const settings = named(facts.settingsName) ?? files.find(({ name }) => /\.toml(\.txt)?$/i.test(name));
  if (!settings && !Object.values(report.lists).some(named)) {
    throw new Error(`That is not ${facts.settingsName}. Words and sums have their own tabs.`);
  }
  await openDrive(async (path) => {
    const file = path === facts.settingsName ? settings : named(path);
    return file && new Uint8Array(await file.slice(0, facts.maxList + 1).arrayBuffer());
  }, { isWhole: false });
  const kept = Object.keys(changes()).length ? " The changes that you had made here still apply." : "";
  return `Opened ${files.map(({ name }) => name).join(" and ")}.${kept}`;
}

function opening(section) {
  const state = html("p", { id: "setup-source" });
  const again = button("Start again", () => undoable(() => startAgain().then(() => "Everything is back to its default.")), { id: "setup-again", "data-once": "" });
  onChange(() => {
    state.textContent = isOpened()
      ? `You are changing your own ${facts.settingsName}. Every line that you leave alone stays as it is.`
      : `If your module has settings already, open ${facts.settingsName} from its CIRCUITPY drive, together with any lists.`;
  });
  const choose = picker(`Open ${facts.settingsName}`, { id: "setup-open", multiple: "" }, telling((files) => undoable(() => open(files))), section);
  return html("div", { class: "lead" }, state, html("p", { class: "actions" }, choose, again));
}

// A line that no field can mend, such as a misspelt key.
function strayLine() {
  const element = html("p", { id: "setup-fault", class: "trouble", hidden: "" });
  onChange(() => {
    const { subject, cause, line } = report.fault ?? {};
    const isInField = KEYS.includes(subject) && !(subject in facts.lists) && values()[subject] && !cause.includes("second time");
    element.hidden = !line || Boolean(isInField);
    if (element.hidden) return;
    const off = button("Turn that line off", telling(() => turnOff(line).then(() => tell(""))), { "data-once": "" });
    element.replaceChildren(`The module would refuse line ${line}: ${KEYS.includes(subject) ? `${subject}: ` : ""}${cause}.`, off);
  });
  return element;
}

async function startFrom(point) {
  const { wants = [] } = point;
  const others = facts.startingPoints.flatMap(keysOf).filter((key) => values()[key] && !wants.includes(key));
  const own = keysOf(point).filter((key) => key in point.values).map((key) => [key, point.values[key]]);
  const texts = Object.fromEntries([...others.map((key) => [key, ""]), ...own]);
  if (report.lists.DECK_FILE && !texts.GAME) delete texts.GAME; // Or the deck would no longer be dealt.
  await setValues(texts);
  const wanted = keysOf(point).find((key) => wants.includes(key) && !values()[key]);
  if (wanted) reveal(panels.querySelector(`[name=${wanted}]`));
  return `The settings are filled in for ${point.name.toLowerCase()}.${wanted ? " Now give it your own codes." : ""}`;
}

export function mountGame(section) {
  const points = facts.startingPoints.map((point) =>
    button([html("b", {}, point.name), " ", point.about], telling(() => undoable(() => startFrom(point))), { "data-once": "" }));
  section.append(
    opening(section), strayLine(),
    html("h3", {}, "Starting points"), html("div", { class: "points" }, points),
    html("h3", {}, "The game"), settingsIn("first"),
    html("h3", {}, "For an escape room"), settingsIn("room"),
    html("h3", {}, "In a bigger bomb"), settingsIn("link"),
  );
}

export function mountMore(section) {
  section.append(
    html("h3", {}, "Rounds"), settingsIn("play"),
    html("h3", {}, "The module"), settingsIn("module"),
    html("details", {}, html("summary", {}, html("h3", {}, "Wiring")), settingsIn("wiring")),
  );
}
