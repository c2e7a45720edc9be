// Builds elements. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(2));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// From the data of an element, as a game's guide describes it.
export const built = (node) => (node.tag ? html(node.tag, node.attributes, node.children.map(built)) : node);

// Writing the same text again would make a screen reader repeat it, and drop a selection.
export function setText(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

// A switch has a text for each way that it can stand.
export function setSwitch(id, on, offText, onText) {
  byId(id).classList.toggle("on", on);
  setText(id, on ? onText : offText);
}

export const isOn = (button) => button.classList.contains("on");
