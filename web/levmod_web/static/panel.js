// The folding cards beside the bomb.

import { byId, html } from "./dom.js";

// Adds one after those that are there. If it `needs` a part of the view, it is absent without it.
// A `tool` has controls that are worked during play. While it is open it stands straight under the
// status, where no message can move it.
export function addPanel({ id, title, hint = "", needs, open = false, tool = false }, ...content) {
  const summary = html("summary", {}, html("h2", {}, title), html("span", {}, hint));
  const panel = html("details", { id, class: tool ? "card tool" : "card" }, summary, ...content);
  if (needs) panel.dataset.needs = needs;
  if (tool) panel.tabIndex = -1;
  panel.open = open;
  byId("notes").append(panel);
  return panel;
}

// Opening a tool moves it, so the window follows.
byId("notes").addEventListener("click", ({ target }) => {
  const tool = target.closest(".tool:not([open]) > summary")?.parentElement;
  tool?.addEventListener("toggle", () => tool.scrollIntoView(), { once: true });
});
