// The settings form. Its fields come from settings.toml, and only the firmware judges them.

import { byId, html, setText } from "front/dom.js";
import { download, facts } from "./assets.js";
import { openScreen, toKeypad } from "./dialogs.js";
import { keepDraft } from "./draft.js";
import { powerOn } from "./engine.js";
import { errand } from "./errand.js";
import { Problem } from "./interpreter.js";
import { addressOf } from "./links.js";

const form = byId("settings-form");
const MOST_BYTES = facts.maxFile + 1; // Enough for the firmware to read a list, or to see that it is too long.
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
keepDraft(form, MOST_BYTES);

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
      files[name] = new Uint8Array(await fileFor(key).slice(0, MOST_BYTES).arrayBuffer());
    }
  }
  return { settings, files };
}

function tell(text, subject) {
  setText("settings-verdict", text);
  byId("settings-lists").replaceChildren();
  byId("settings-verdict").classList.toggle("trouble", subject !== undefined);
  for (const input of form.querySelectorAll("input")) input.ariaInvalid = input.name === subject;
  const blamed = subject && inputOf(subject);
  if (!blamed) return;
  blamed.closest("details")?.setAttribute("open", "");
  blamed.focus();
  blamed.scrollIntoView({ block: "center" });
}

function save(name, contents) {
  download(name, URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" })));
}

function listButton([name, contents]) {
  const button = html("button", { type: "button", class: "first", "data-once": "" }, `Download ${name}`);
  button.onclick = () => save(name, contents);
  return button;
}

const ACTIONS = {
  async play({ settings, files }) {
    await powerOn(settings, files);
    tell("");
    await toKeypad();
    history.replaceState(null, "", addressOf(""));
  },
  // Safari keeps only one of two downloads that start together, so each list has its own button.
  save({ files }, text) {
    save("settings.toml", text);
    const lists = Object.keys(files).join(" and ");
    tell(lists ? `Download ${lists} as well, and copy every file to the board's CIRCUITPY drive.` : "Copy settings.toml to the board's CIRCUITPY drive.");
    byId("settings-lists").replaceChildren(...Object.entries(files).map(listButton));
  },
};

let checking = false;

form.onsubmit = async (event) => {
  event.preventDefault();
  if (checking) return;
  checking = true;
  const action = ACTIONS[event.submitter.value];
  tell("Checking");
  try {
    const setup = await read();
    const [text] = await errand([["checked", Object.entries(setup.settings)]], setup.files);
    await action(setup, text);
  } catch (error) {
    tell(error.message, error instanceof Problem ? error.subject : "");
  } finally {
    checking = false;
  }
};
form.oninput = () => byId("settings-lists").hasChildNodes() && tell(""); // They hold the lists as they were.
form.onreset = () => tell("");
byId("open-settings").onclick = () => openScreen("settings");
