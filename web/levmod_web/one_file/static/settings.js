// The settings form. Its fields come from settings.toml, and only the firmware judges them.

import { byId, html, setText } from "front/dom.js";
import { download, facts } from "./assets.js";
import { showDialog, toKeypad } from "./dialogs.js";
import { powerOn } from "./engine.js";
import { errand } from "./errand.js";
import { Problem } from "./interpreter.js";
import { addressOf } from "./links.js";

const form = byId("settings-form");
const inputOf = (key) => form.elements.namedItem(key);

function field({ key, example }, help) {
  const typed = { placeholder: example, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const kind = key in facts.fileNames ? { type: "file" } : typed;
  return html("label", {}, key, html("input", { name: key, "aria-describedby": help, ...kind }));
}

facts.form.forEach(({ help, wiring, fields }, index) => {
  const id = `help-${index}`;
  const group = html("div", { class: "setting" }, fields.map((each) => field(each, id)), html("p", { id }, help));
  byId(wiring ? "settings-wiring" : "settings-game").append(group);
});
inputOf("WORD_FILE").closest(".setting").append(byId("typed-words"));

function fileFor(key) {
  const typed = key === "WORD_FILE" && inputOf("typed-words").value.trim();
  return inputOf(key).files[0] ?? (typed ? new Blob([typed, "\n"]) : undefined);
}

async function read() {
  const settings = {};
  const files = {};
  for (const { key } of facts.form.flatMap(({ fields }) => fields)) {
    const name = facts.fileNames[key];
    if (!name) {
      if (inputOf(key).value.trim()) settings[key] = inputOf(key).value;
    } else if (fileFor(key)) {
      settings[key] = name;
      // Enough for the firmware to read it, or to see that it is too long.
      files[name] = new Uint8Array(await fileFor(key).slice(0, facts.maxFile + 1).arrayBuffer());
    }
  }
  return { settings, files };
}

function tell(text, subject) {
  setText("settings-verdict", text);
  byId("settings-verdict").classList.toggle("trouble", subject !== undefined);
  for (const input of form.querySelectorAll("input")) input.ariaInvalid = input.name === subject;
  const blamed = subject && inputOf(subject);
  if (!blamed) return;
  blamed.closest("details")?.setAttribute("open", "");
  blamed.focus();
  blamed.scrollIntoView({ block: "center" });
}

const ACTIONS = {
  async play({ settings, files }) {
    await powerOn(settings, files);
    history.replaceState(null, "", addressOf(""));
    tell("");
    toKeypad();
  },
  save({ files }, text) {
    const all = { "settings.toml": text, ...files };
    for (const [name, contents] of Object.entries(all)) {
      download(name, URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" })));
    }
    tell(`Copy ${Object.keys(all).join(" and ")} to the board's CIRCUITPY drive.`);
  },
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const action = ACTIONS[event.submitter.value];
  tell("Checking");
  try {
    const setup = await read();
    const [text] = await errand([["checked", Object.entries(setup.settings)]], setup.files);
    await action(setup, text);
  } catch (error) {
    tell(error.message, error instanceof Problem ? error.subject : "");
  }
};
form.onreset = () => tell("");
byId("open-settings").onclick = () => showDialog("settings");
