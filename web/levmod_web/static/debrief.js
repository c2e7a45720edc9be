// The working of each puzzle of the round that has just ended. Its game has laid it out, as data.

import { built, byId, html } from "./dom.js";
import { watch } from "./view.js";

function wrongEntries({ wrong }) {
  if (!wrong.length) return [];
  const item = ({ entry, text }) =>
    html("p", { class: "slip" }, html("b", {}, entry === "-" ? "Empty" : entry), " ", text);
  return [html("h3", {}, "Strikes"), wrong.map(item)];
}

const working = (puzzle) => [html("div", {}, wrongEntries(puzzle)), ...puzzle.sections.map(built)];

function folded(puzzle, place, puzzles) {
  const last = place === puzzles.length - 1;
  const summary = html("summary", {},
    html("b", {}, `Puzzle ${place + 1}`),
    html("span", {}, puzzle.words.join(" ")),
    html("b", { class: "answer" }, puzzle.answers.join(" ")));
  return html("details", last ? { open: "" } : {}, summary, working(puzzle));
}

function drawDebrief({ debrief, earlier }) {
  byId("debrief").hidden = byId("to-debrief").hidden = !debrief;
  byId("debrief").replaceChildren();
  if (!debrief) return;
  const label = earlier.length ? "Last answer " : "Answer ";
  const answer = debrief.answer === null ? [] : [label, html("b", { id: "answer" }, debrief.answers.join(" "))];
  byId("debrief").append(
    html("h2", {}, "Debrief", html("span", {}, answer)),
    ...(earlier.length ? [...earlier, debrief].map(folded) : working(debrief)),
  );
}

byId("to-debrief").onclick = () => byId("debrief").scrollIntoView();
watch(["debrief", "earlier"], drawDebrief);
