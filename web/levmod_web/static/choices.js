// The next round's choices. The module makes them, and these buttons show what it then reports.

import { byId, html, setText } from "./dom.js";
import { tap } from "./keypad.js";
import { send, watch } from "./view.js";
import { capital, clock, gameName } from "./words.js";

let built = "";

function option(choice, text) {
  return html("button", { type: "button", "data-choice": choice }, text);
}

function build({ games, difficulties }) {
  byId("games").replaceChildren(...games.map((name) => option(`game ${name}`, gameName(name))));
  byId("difficulties").replaceChildren(
    ...difficulties.map((name) => option(`difficulty ${name}`, capital(name))));
}

function drawChoices({ choices }) {
  if (!choices) return;
  const offered = [choices.games, choices.difficulties].join();
  if (built !== offered) build(choices); // Rebuilding would drop the focus.
  built = offered;
  const { game, difficulty, practice, puzzles, time } = choices;
  const standing = [`game ${game}`, `difficulty ${difficulty}`, `practice ${Number(practice)}`];
  for (const button of byId("choices").querySelectorAll(".options button")) {
    button.setAttribute("aria-pressed", standing.includes(button.dataset.choice));
  }
  setText("puzzles", puzzles);
  setText("time", time && !practice ? clock(time) : "No clock");
}

function offer({ status, choices, outcome }) {
  const choosing = choices?.locked === false && status.state === "ready" && !outcome;
  byId("choices").hidden = byId("to-choices").hidden = !choosing;
  byId("new-game").hidden = !outcome || choices?.locked !== false;
}

byId("choices").onclick = ({ target }) => {
  if (target.dataset.choice) send(`choose on ${target.dataset.choice}`);
};
byId("deal").onclick = () => {
  tap("START");
  scrollTo(0, 0);
};
byId("new-game").onclick = () => send("new-game on");
byId("to-choices").onclick = () => byId("choices").scrollIntoView({ block: "nearest" });
watch(["choices"], drawChoices);
watch(["status", "choices", "outcome"], offer);
