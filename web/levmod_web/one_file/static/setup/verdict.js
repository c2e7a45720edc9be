// The line above the bottom bar, which gives news and names mistakes.

import { html } from "front/dom.js";
import { panels, reveal } from "./tabs.js";

export const verdict = html("p", { id: "settings-verdict", role: "status" });

export function button(label, onclick, attributes = {}) {
  return Object.assign(html("button", { type: "button", ...attributes }, label), { onclick });
}

// `news` is a text or an error. For a Problem, it goes to what must be mended.
export function tell(news, ...offers) {
  const isError = news instanceof Error;
  verdict.replaceChildren(...[isError ? news.message : news, ...offers].filter(Boolean));
  verdict.classList.toggle("trouble", isError);
  if (!isError || !news.subject) return;
  const fault = panels.querySelector("#setup-fault:not([hidden]) button");
  const blamed = fault ?? panels.querySelector(`[data-setting="${CSS.escape(news.subject)}"]`);
  if (blamed) reveal(blamed);
}

// A handler that shows its own failure.
export const telling = (act) => async (...given) => {
  try {
    await act(...given);
  } catch (error) {
    tell(error);
  }
};
