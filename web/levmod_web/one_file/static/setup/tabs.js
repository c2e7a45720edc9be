// The parts of the set-up screen, of which one shows at a time.

import { html } from "front/dom.js";

const STEPS = { ArrowRight: 1, ArrowLeft: -1 };
const tabs = new Map();

export const strip = html("div", { id: "setup-tabs", role: "tablist", "aria-label": "Parts of the set-up" });
export const panels = html("div", { id: "setup-panels" });

// mount(section) fills the part when it first shows, or at once if it is `eager`.
export function addTab({ id, title, mount, eager }) {
  const button = html("button", { type: "button", role: "tab", id: `tab-${id}`, "aria-controls": `setup-${id}` }, title);
  const section = html("section", { id: `setup-${id}`, role: "tabpanel", "aria-labelledby": button.id });
  tabs.set(id, { button, section, mount: eager ? undefined : mount });
  button.onclick = () => showTab(id);
  strip.append(button);
  panels.append(section);
  if (eager) mount(section);
}

export function showTab(wanted) {
  for (const [id, { button, section }] of tabs) {
    button.ariaSelected = id === wanted;
    button.tabIndex = id === wanted ? 0 : -1;
    section.hidden = id !== wanted;
  }
  const tab = tabs.get(wanted);
  tab.mount?.(tab.section);
  tab.mount = undefined;
  tab.button.scrollIntoView({ block: "nearest", inline: "nearest" });
  panels.scrollTop = 0;
}

// Brings an element into sight, on whichever tab it is.
export function reveal(element) {
  showTab([...tabs].find(([, { section }]) => section.contains(element))[0]);
  element.closest("details")?.setAttribute("open", "");
  element.focus();
  element.scrollIntoView({ block: "center" });
}

strip.onkeydown = ({ key, target }) => {
  if (!(key in STEPS)) return;
  const buttons = [...strip.children];
  const next = buttons.at((buttons.indexOf(target) + STEPS[key]) % buttons.length);
  next.click();
  next.focus();
};
