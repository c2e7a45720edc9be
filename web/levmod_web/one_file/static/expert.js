// The expert's manual, from this same file.

import { byId, html, setText } from "front/dom.js";
import { watch } from "front/view.js";
import { clock, count } from "front/words.js";
import { address, download, unpack } from "./assets.js";
import { openScreen } from "./dialogs.js";
import { addressOf, hosted, qrCode } from "./links.js";

export const MANUAL = { page: "#manual", a4: "#a4", letter: "#letter" };

// A second phone can reach only a page that is hosted.
export const SHARE = hosted ? { url: addressOf("manual"), picture: qrCode(addressOf("manual")) } : null;

const PAGING = { PageDown: 0.9, PageUp: -0.9 }; // In heights of the frame.
const ENDINGS = { solved: "Solved", exploded: "Exploded" };

const screen = byId("expert");
let loading;
let frame;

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

async function load() {
  const srcdoc = await (await unpack("manual")).text();
  frame = html("iframe", { id: "manual-frame", title: "The expert's manual", srcdoc });
  frame.onload = listenInFrame;
  screen.append(frame);
}

screen.addEventListener("shown", () => {
  loading ??= load();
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
addEventListener("click", async (event) => {
  const href = event.target.closest("a")?.getAttribute("href");
  const name = Object.keys(MANUAL).find((each) => MANUAL[each] === href);
  if (!name) return;
  event.preventDefault();
  if (name === "page") openScreen("expert");
  else download(`levmod-manual-${name}.pdf`, await address(name));
});

// For someone who plays alone, and so has the manual over the bomb.
watch(["status", "time"], ({ status: { state, strikes }, time }) => {
  const figures = [time !== null && clock(time), strikes && count(strikes, "strike")].filter(Boolean);
  setText("expert-clock", state === "playing" ? figures.join("\n") : ENDINGS[state] ?? "");
});
