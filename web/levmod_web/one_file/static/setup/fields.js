// A menu, switch, number or text box for each key in the firmware's table. Only the firmware judges them.

import { html } from "front/dom.js";
import { changes, onChange, report, setValue, values } from "./drive.js";
import facts from "./facts.json";
import { tell } from "./verdict.js";

const ON = /^(true|on|yes|1)$/i;
const TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

export const KEYS = facts.groups.flatMap(({ fields }) => fields.map(({ key }) => key));

// What GAME says for these games.
export const gameOf = (games) => facts.mixes[games.toSorted()] ?? games.join(", ");

const titleOf = (key) => (/^(PIN|CAN)_/.test(key) ? key.replace("_", " ") : key[0] + key.slice(1).toLowerCase().replaceAll("_", " "));

function box({ default: usual, example }, attributes) {
  const input = html("input", { placeholder: usual || (example && `such as ${example}`), ...TYPED, ...attributes });
  return {
    input,
    isTyped: true,
    read: () => input.value,
    show(text) {
      if (document.activeElement !== input || input.value.replace(/\s+/g, " ").trim() !== text) input.value = text;
    },
  };
}

// Each gives the element, read() for the text that it stands for, and show(text).
const CONTROLS = {
  text: (field) => box(field, {}),
  number: (field) => box(field, { inputmode: "numeric" }),
  switch({ default: usual }) {
    const input = html("input", { type: "checkbox", role: "switch" });
    return { input, read: () => String(input.checked), show: (text) => (input.checked = ON.test(text || usual)) };
  },
  menu({ default: usual, choices, several }) {
    const input = html("select");
    const ticks = (several ?? []).map((value) => html("input", { type: "checkbox", value }));
    const named = (text) => choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text;
    function show(text) {
      const chosen = named(text || usual);
      input.replaceChildren(...[...new Set([...choices, chosen])].map((choice) => new Option(choice)));
      input.value = chosen;
    }
    onChange(() => ticks.forEach((tick) => (tick.checked = report.games.includes(tick.value))));
    for (const tick of ticks) {
      tick.oninput = () => {
        show(gameOf(ticks.filter(({ checked }) => checked).map(({ value }) => value)));
        input.oninput();
      };
    }
    const labels = ticks.map((tick) => html("label", {}, tick, tick.value));
    const more = several && html("div", { class: "several", role: "group", "aria-label": "Games to take in turn" }, labels);
    return { input, more, read: () => input.value, show };
  },
};

function field(about, help) {
  const { key } = about;
  const { input, more, isTyped, read, show } = CONTROLS[about.kind](about);
  const cause = html("p", { class: "trouble", id: `cause-${key}`, hidden: "" });
  const label = html("label", { for: `set-${key}` }, titleOf(key));
  const element = html("div", { class: `field ${about.kind}` }, label, input, more ?? [], cause);
  for (const [name, value] of Object.entries({ id: `set-${key}`, name: key, "data-setting": key, "aria-describedby": `${cause.id} ${help}` })) {
    input.setAttribute(name, value);
  }
  function judge() {
    const isWrong = report.fault?.subject === key;
    // Nobody is told off for half a word.
    if (isWrong && cause.hidden && isTyped && document.activeElement === input) return;
    input.ariaInvalid = isWrong;
    cause.hidden = !isWrong;
    cause.textContent = isWrong ? report.fault.cause : "";
  }
  input.oninput = () => {
    tell("");
    // A key that the opened file lacks needs no line to keep its default.
    setValue(key, !isTyped && read() === about.default && !(key in report.opened) ? "" : read());
  };
  input.onblur = judge;
  onChange(() => {
    show(values()[key] ?? "");
    element.classList.toggle("changed", key in changes() && changes()[key] !== (report.opened[key] ?? ""));
    judge();
  });
  return element;
}

// The keys that form.py puts in this section.
export function settingsIn(section) {
  const groups = facts.groups.filter((group) => group.section === section).map(({ help, fields }) => {
    const id = `help-${fields[0].key}`;
    const kind = fields.length > 2 ? "setting many" : "setting";
    return html("div", { class: kind }, fields.map((each) => field(each, id)), html("p", { id, class: "help" }, help));
  });
  return html("div", { class: "settings" }, groups);
}
