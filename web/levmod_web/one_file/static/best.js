// Best times, kept in the browser if it allows that, and otherwise until the page closes.

import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { watch } from "front/view.js";
import { chosen, clock } from "front/words.js";
import { setup } from "./engine.js";
import { dayOf, today } from "./links.js";

const KEY = "levmod.best";
const VERSION = 1;
const DAILY_DIFFICULTY = "normal";
const FORETOLD = ["SEED", "WORDS", "WORD_FILE", "DECK_FILE"]; // The answer could be known.

let times = [];
let firstTry; // The date of the latest bomb of the day that was dealt, and the id of the module that dealt it.

const isTime = (time) => typeof time?.bomb === "string" && Number.isInteger(time.seconds);

// Whether the browser keeps our times. What a later release stored is left as it is.
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)) ?? { version: VERSION, times, firstTry };
    if (stored.version !== VERSION) return false;
    times = stored.times.filter(isTime);
    firstTry = stored.firstTry;
    return true;
  } catch {
    return false;
  }
}

function store() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, times, firstTry }));
    return true;
  } catch {
    return false;
  }
}

// The date whose bomb of the day this round is, whatever its clock and however it was asked for.
const dailyIn = (round, { game, difficulty, puzzles }) =>
  round === 1 && difficulty === DAILY_DIFFICULTY && dayOf({ SEED: setup.settings.SEED, GAME: game, PUZZLES: String(puzzles) });

// It is noted at the deal, since a bomb that was lost or left has shown its puzzles too.
function noteTry({ status, choices, device }) {
  const date = status.state === "playing" && !device && dailyIn(status.round, choices);
  if (!date) return;
  const readable = load();
  if (firstTry?.date >= date || times.some((time) => time.bomb === "daily" && time.date >= date)) return;
  firstTry = { date, id: setup.id };
  if (readable) store();
}

// What a solve competes under and the date that it is filed under, or why it does not count.
function entryFor(outcome) {
  const { round, game, difficulty, puzzles } = outcome;
  const { settings } = setup;
  if (round === 1 && dayOf(settings)) {
    const date = dailyIn(round, outcome);
    if (!date) return { unranked: "changed" };
    return firstTry?.id === setup.id ? { bomb: "daily", date } : { unranked: "replayed" };
  }
  if (FORETOLD.some((key) => settings[key])) return { unranked: "foretold" };
  return { bomb: `${game} ${difficulty} ${puzzles}`, date: today() };
}

function beats(time, best) {
  if (!best) return true;
  return time.bomb === "daily" ? time.date > best.date : time.seconds < best.seconds;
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

// Takes a round that has just ended. It gives the `record` that it set, or why it is `unranked`.
export function rank(round) {
  if (round.state !== "solved" || round.unranked) return {};
  const readable = load(); // Another tab may have added some.
  const { bomb, date, unranked } = entryFor(round);
  if (unranked) return { unranked };
  const record = { bomb, seconds: round.taken, strikes: round.strikes, date };
  const best = times.find((each) => each.bomb === bomb);
  if (!beats(record, best)) return {};
  times = [record, ...times.filter((each) => each !== best)];
  draw(readable && store(), record);
  panel.open = true;
  return { record };
}

export const holds = (record) => Boolean(record) && !times.some((time) => time.bomb === record.bomb && beats(time, record));

const panel = addPanel({ id: "best", title: "Best times" }, byId("best-panel").content);
draw(load());
watch(["status"], noteTry);
addEventListener("storage", ({ key }) => key === KEY && draw(load()));
