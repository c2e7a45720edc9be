// The working of each puzzle of the round that has just ended. Its game has laid it out, as data.

import { byId, html } from "./dom.js";
import { watch } from "./view.js";

const build = (node) =>
  (node.tag ? html(node.tag, node.attributes, node.children.map(build)) : node);

function wrongEntries({ wrong }) {
  if (!wrong.length) return [];
  const item = ({ entry, text }) =>
    html("p", { class: "slip" }, html("b", {}, entry === "-" ? "Empty" : entry), " ", text);
  return [html("h3", {}, "Strikes"), wrong.map(item)];
}

const working = (puzzle) => [html("div", {}, wrongEntries(puzzle)), ...puzzle.sections.map(build)];

function folded(puzzle, place, puzzles) {
  const last = place === puzzles.length - 1;
  const summary = html("summary", {},
    html("b", {}, `Puzzle ${place + 1}`),
    html("span", {}, puzzle.words.join(" ")),
    html("b", { class: "answer" }, puzzle.answer ?? ""));
  return html("details", last ? { open: "" } : {}, summary, working(puzzle));
}

function drawDebrief({ debrief, earlier }) {
  byId("debrief").hidden = byId("to-debrief").hidden = !debrief;
  byId("debrief").replaceChildren();
  if (!debrief) return;
  const label = earlier.length ? "Last answer " : "Answer ";
  const answer = debrief.answer === null ? [] : [label, html("b", { id: "answer" }, debrief.answer)];
  byId("debrief").append(
    html("h2", {}, "Debrief", html("span", {}, answer)),
    ...(earlier.length ? [...earlier, debrief].map(folded) : working(debrief)),
  );
}

byId("to-debrief").onclick = () => byId("debrief").scrollIntoView();
watch(["debrief", "earlier"], drawDebrief);
