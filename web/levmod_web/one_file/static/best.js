// Best times, kept in the browser if it allows that, and otherwise until the page closes.

import { byId, html, setText } from "front/dom.js";
import { addPanel } from "front/panel.js";
import { chosen, clock } from "front/words.js";
import { setup } from "./engine.js";
import { dayOf, today } from "./links.js";

const KEY = "levmod.best";
const VERSION = 1;
const DAILY_DIFFICULTY = "normal";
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

// What a solve competes under and the date that it is filed under, or why it does not count.
function entryFor({ round, game, difficulty, puzzles }) {
  const { settings } = setup;
  const day = round === 1 && dayOf(settings);
  if (day) {
    const asDealt = game === settings.GAME && String(puzzles) === settings.PUZZLES && difficulty === DAILY_DIFFICULTY;
    return asDealt ? { bomb: "daily", date: day } : { unranked: "changed" };
  }
  if (FORETOLD.some((key) => settings[key])) return { unranked: "foretold" };
  return { bomb: `${game} ${difficulty} ${puzzles}`, date: today() };
}

function beats(time, best) {
  if (!best) return true;
  return time.bomb === "daily" && time.date !== best.date ? time.date > best.date : time.seconds < best.seconds;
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
  const { bomb, date, unranked } = entryFor(round);
  if (unranked) return { unranked };
  const readable = load(); // Another tab may have added some.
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
addEventListener("storage", ({ key }) => key === KEY && draw(load()));
