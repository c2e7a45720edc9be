// The expert's manual, from this same file.

import { built, byId, html, setText } from "front/dom.js";
import { watch } from "front/view.js";
import { clock, count } from "front/words.js";
import { address, download, unpack } from "./assets.js";
import { openScreen } from "./dialogs.js";
import { errand } from "./errand.js";
import { Problem } from "./interpreter.js";
import { addressOf, hosted, qrCode } from "./links.js";

export const MANUAL = { page: "#manual", a4: "#a4", letter: "#letter" };

const ORIGINAL = "1"; // The rule seed of the manual and the PDFs that this file carries.

const PAGING = { PageDown: 0.9, PageUp: -0.9 }; // In heights of the frame.
const ENDINGS = { solved: "Solved", exploded: "Exploded" };

const screen = byId("expert");
let frame;
let loaded; // The rule seed that the frame has or is getting, and a promise of its being there.
let modulesSeed;
let shared;

export const isManual = (hash) => hash.split("&")[0] === MANUAL.page;

// The manual's own address overrules a module that may be running behind it.
function ruleSeed() {
  const asked = new URLSearchParams(location.hash.toLowerCase().slice(1)).get("rule_seed");
  return (isManual(location.hash) ? asked ?? modulesSeed : modulesSeed ?? asked) ?? ORIGINAL;
}

// A second phone can reach only a page that is hosted.
export function share(seed = ruleSeed()) {
  if (!hosted) return null;
  const url = addressOf(seed === ORIGINAL ? "manual" : `manual&${new URLSearchParams({ rule_seed: seed })}`);
  if (shared?.url !== url) shared = { url, picture: qrCode(url) };
  return shared;
}

// A jump to a heading must not go into the tab's history, or Back would stop at it.
function jump(event) {
  const link = event.target.closest("a[href^='about:srcdoc#']");
  if (!link) return;
  event.preventDefault();
  frame.contentDocument.getElementById(link.hash.slice(1)).scrollIntoView();
}

// The frame has the focus, so that the keys scroll it. The page must still hear of Esc.
function listenInFrame() {
  frame.contentWindow.addEventListener("click", jump);
  frame.contentWindow.addEventListener("keydown", (event) => {
    if (event.key === "Escape") screen.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  frame.focus();
}

async function manualFor(seed) {
  const original = await (await unpack("manual")).text();
  if (seed === ORIGINAL) return original;
  const manual = new DOMParser().parseFromString(original, "text/html");
  try {
    const [parts] = await errand([["manual_parts", seed]]);
    for (const place of manual.querySelectorAll("[data-seeded]")) {
      if (place.dataset.seeded in parts) place.replaceChildren(...parts[place.dataset.seeded].map(built));
    }
  } catch (error) {
    const cause = error instanceof Problem ? "This link cannot be used" : "This browser cannot make the manual";
    manual.querySelector("main").replaceChildren(html("h1", {}, "No manual"), html("p", {}, `${cause}. ${error.message}.`));
  }
  return `<!DOCTYPE html>${manual.documentElement.outerHTML}`;
}

async function replaceFrame(seed) {
  frame?.remove();
  const srcdoc = await manualFor(seed);
  if (seed !== loaded.seed) return;
  frame?.remove();
  frame = html("iframe", { id: "manual-frame", title: "The expert's manual", srcdoc });
  screen.append(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  listenInFrame();
}

function load() {
  const seed = ruleSeed();
  if (loaded?.seed !== seed) loaded = { seed, ready: replaceFrame(seed) };
  return loaded.ready;
}

// No PDF can be made here, so the browser prints the manual of another rule seed.
async function print(paper) {
  if (ruleSeed() === ORIGINAL) return download(`levmod-manual-${paper}.pdf`, await address(paper));
  openScreen("expert");
  await load();
  frame.contentWindow.print();
}

screen.addEventListener("shown", () => {
  load();
  frame?.focus();
});
screen.addEventListener("keydown", (event) => {
  if (event.key === "Escape") screen.close();
  else if (event.key in PAGING) frame?.contentWindow.scrollBy(0, PAGING[event.key] * frame.clientHeight);
  else return;
  event.preventDefault();
  event.stopPropagation();
});

// The address keeps its seed and choices, so these links are never followed.
addEventListener("click", (event) => {
  const href = event.target.closest("a")?.getAttribute("href");
  const name = Object.keys(MANUAL).find((each) => MANUAL[each] === href);
  if (!name) return;
  event.preventDefault();
  if (name === "page") openScreen("expert");
  else print(name);
});

addEventListener("hashchange", () => screen.open && load());
watch(["choices"], ({ choices }) => {
  if (choices) modulesSeed = String(choices.ruleSeed);
  if (screen.open) load();
});

// For someone who plays alone, and so has the manual over the bomb.
watch(["status", "time"], ({ status: { state, strikes }, time }) => {
  const figures = [time !== null && clock(time), strikes && count(strikes, "strike")].filter(Boolean);
  setText("expert-clock", state === "playing" ? figures.join("\n") : ENDINGS[state] ?? "");
});
