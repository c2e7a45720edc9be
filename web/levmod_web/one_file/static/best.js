// Best times, kept in the browser if it allows that, and otherwise until the page closes.

import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { watch } from "front/view.js";
import { chosen, clock } from "front/words.js";
import { setup } from "./engine.js";
import { daily, today } from "./links.js";

const KEY = "levmod.best";
const VERSION = 1;
const FORETOLD = ["SEED", "WORDS", "WORD_FILE", "DECK_FILE"]; // The answer could be known.

let times = [];

const isTime = (time) => typeof time?.bomb === "string" && Number.isInteger(time.seconds);

// Whether the browser keeps our times. What a later release stored is left as it is.
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)) ?? { version: VERSION, times };
    if (stored.version !== VERSION) return false;
    times = stored.times.filter(isTime);
    return true;
  } catch {
    return false;
  }
}

function store() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, times }));
    return true;
  } catch {
    return false;
  }
}

// What a time competes under, or nothing if it does not count.
function bombOf({ outcome: { state, practice, game, difficulty, puzzles }, seed }) {
  if (state !== "solved" || practice) return undefined;
  const { SEED, GAME, PUZZLES } = daily();
  const { settings } = setup;
  if (seed === SEED && game === GAME && String(puzzles) === PUZZLES) return "daily";
  if (FORETOLD.some((key) => settings[key])) return undefined;
  return `${game} ${difficulty} ${puzzles}`;
}

function nameOf(bomb) {
  if (bomb === "daily") return "Bomb of the day";
  const [game, difficulty, puzzles] = bomb.split(" ");
  return chosen({ game, difficulty, puzzles: Number(puzzles) }).join(", ");
}

function draw(kept, fresh) {
  byId("best-times").replaceChildren(...times.map((time) =>
    html("tr", time === fresh ? { class: "fresh" } : {},
      html("th", { scope: "row" }, nameOf(time.bomb)),
      [clock(time.seconds), time.strikes, time.date].map((cell) => html("td", {}, String(cell))))));
  byId("best-times").closest("table").hidden = !times.length;
  setText("best-note", kept ? "They are kept in this browser." : "They cannot be kept in this browser, and last until the page closes.");
}

function count(view) {
  const bomb = view.outcome && bombOf(view);
  if (!bomb) return;
  const readable = load(); // Another tab may have added some.
  const time = { bomb, seconds: view.outcome.taken, strikes: view.outcome.strikes, date: today() };
  const best = times.find((each) => each.bomb === bomb);
  const outdated = bomb === "daily" && best?.date !== time.date;
  if (best && !outdated && best.seconds <= time.seconds) return;
  times = [time, ...times.filter((each) => each !== best)];
  draw(readable && store(), time);
  panel.open = true;
}

const panel = addPanel({ id: "best", title: "Best times" }, byId("best-panel").content);
draw(load());
watch(["outcome"], count);
