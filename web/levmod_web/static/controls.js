// The buttons and fields that the stand-in bomb's panel and the operator's share.

import { html } from "./dom.js";

export function button(id, text, onclick) {
  const element = html("button", { id, type: onclick ? "button" : "submit" }, text);
  if (onclick) element.onclick = onclick;
  return element;
}

// For a button whose second press would undo the first, or cost the team something.
export function once(element) {
  element.toggleAttribute("data-once");
  return element;
}

export const input = (id, attributes) =>
  html("input", { id, autocomplete: "off", spellcheck: "false", ...attributes });

export const labelled = (text, field) => html("label", {}, html("span", {}, text), field);

export function form(onsubmit, ...content) {
  const element = html("form", { class: "controls" }, ...content);
  element.onsubmit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return element;
}
