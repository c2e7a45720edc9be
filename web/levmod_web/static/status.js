// Says in words how the round, the module and the connection stand.

import { byId, html, setText } from "./dom.js";
import { send, watch } from "./view.js";
import { chosen, clock, count } from "./words.js";

const WORDS = {
  ready: ["Ready"],
  solved: ["Solved"],
  exploded: ["Exploded"],
  selftest: ["Self-test", "The module is checking its wiring. Press each key as it asks."],
  error: ["Cannot start", "The module needs this put right first."],
  starting: ["Starting", "Waiting for the firmware."],
  off: ["No power", "Restore the power in the Bench panel."],
  crashed: ["The firmware crashed", "Cut the power in the Bench panel, and restore it."],
  lost: ["The board is not answering", "Check its USB cable. The page carries on when it is back."],
  broken: ["levmod has failed", "Its terminal has the details. Stop it, and start it again."],
  offline: ["The server has gone", "Start levmod play again. This page carries on by itself if the address is the same."],
};

const CAUSES = {
  time: "The time ran out.",
  strikes: "That was the last strike.",
  bomb: "The bigger bomb went off.",
};

// Why a solve sets no best time, where a player might expect one.
const UNRANKED = {
  untimed: "A round with no clock sets no best time.",
  foretold: "A bomb that is set up in advance sets no best time.",
  changed: "The bomb of the day counts only with its own choices.",
  replayed: "Only your first try at the latest bomb of the day counts.",
};

// The round that has just ended, as This evening has it.
const lastRound = ({ results, outcome }) => (results?.over ? results.rounds[0] : outcome);

function headline({ status: { state, round, puzzle, puzzles, strikes, paused }, outcome, bomb }) {
  if (outcome?.cause === "gave-up") return "Given up";
  if (state === "ready" && bomb?.state === "exploded") return "Exploded"; // No wire tells the module.
  if (state !== "playing") return WORDS[state]?.[0] ?? state;
  if (paused) return "Paused";
  const progress = puzzles > 1 ? `, ${puzzle} of ${puzzles}` : "";
  return `Round ${round}${progress}${strikes ? `: ${count(strikes, "strike")}` : ""}`;
}

function ending({ state, cause, taken, strikes, best, unranked }, debrief) {
  if (cause in CAUSES) return CAUSES[cause];
  if (state !== "solved") return Number.isInteger(debrief?.answer) ? `The answer was ${debrief.answer}.` : "";
  return `${clock(taken)} and ${count(strikes, "strike")}${best ? ": the best yet!" : "."} ${UNRANKED[unranked] ?? ""}`.trim();
}

function inPlay({ status: { paused, paged, lockedOut }, layout, displays }) {
  if (paused) return "The operator has stopped the clock.";
  if (lockedOut) return "That was wrong. The keypad is locked while it counts down.";
  const compact = layout.top.some((address) => !(address in displays));
  return paged || compact ? "Read it out. Press PAGE for the rest." : "Tell your expert what you see.";
}

function nextRound({ status: { state, linked }, choices, outcome, bomb }) {
  if (bomb) return bomb.state === "arming" ? "The bomb is starting." : "Arm the stand-in bomb to start a round.";
  if (linked) return "The bomb that this module is linked to starts each round.";
  if (choices?.reward && outcome) return "Staff reset the module for the next group.";
  if (state === "exploded" && !outcome) return "That was too many strikes. Press START to carry on.";
  return outcome ? "START deals again." : "Press START to deal.";
}

function advice(view) {
  const { status: { state }, debrief, device, settings, bench } = view;
  if (state === "playing") return inPlay(view);
  if (["ready", "solved", "exploded"].includes(state)) {
    return `${lastRound(view) ? ending(lastRound(view), debrief) : ""} ${nextRound(view)}`.trim();
  }
  if (state === "crashed" && !bench) return "Reload the page.";
  if (state === "error" && settings) return `Mend this in ${settings}, or the list that it names. Then start levmod play again.`;
  if (state === "error" && device) return "Mend this on the board. Its settings are in settings.toml on its drive.";
  if (state === "lost" && device?.includes("://")) return "Check that levmod serve is still running. The page carries on when it is back.";
  if (state === "selftest" && device) return "The board is checking its wiring, and takes only its own keys.";
  return WORDS[state]?.[1] ?? "";
}

function drawStatus(view) {
  const { status: { state, fault, card, linked }, choices, device, findings } = view;
  const inGame = choices && !["error", "selftest"].includes(state);
  document.body.dataset.state = state;
  document.body.classList.toggle("linked", Boolean(linked));
  setText("headline", headline(view));
  setText("chosen", inGame ? [...chosen(choices), ...(card ? [`card ${card}`] : [])].join(" · ") : "");
  setText("advice", advice(view));
  setText("fault", fault ?? "");
  byId("fault").hidden = !fault || Boolean(findings?.includes(`FAULT ${fault}`));
  byId("leave-selftest").hidden = state !== "selftest";
  setText("source", device ? `Real board on ${device}` : "Simulated Pico, real firmware");
}

// For someone who has the manual in another tab.
function drawTitle({ status, time }) {
  document.title = status.state === "playing" && time !== null ? `${clock(time)} · levmod` : "levmod";
}

const items = (lines) => lines.map((line) => html("li", {}, line));

// It follows the newest line, unless someone has scrolled back to read.
// While it is hidden it is not measured, since that has the whole page laid out there and then.
function drawSelfTest({ status: { state, log = [] } }) {
  const list = byId("selftest");
  const following = list.hidden || list.scrollHeight - list.scrollTop - list.clientHeight < 8;
  list.hidden = state !== "selftest";
  list.replaceChildren(...items(log));
  if (following && !list.hidden) list.scrollTop = list.scrollHeight;
}

function drawFindings({ findings }) {
  byId("findings").hidden = !findings?.length;
  byId("findings").replaceChildren(...items(findings ?? []));
}

byId("leave-selftest").onclick = () => send("leave-selftest on");
watch(["status", "bomb", "outcome", "debrief", "choices", "findings", "results"], drawStatus);
watch(["status", "time"], drawTitle);
watch(["findings"], drawFindings);
watch(["status"], drawSelfTest);
