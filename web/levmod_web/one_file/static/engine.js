// Runs the module in step with the clock on the wall. The loop itself is in runtime/board.py.

import { facts, interpreterKit } from "./assets.js";
import { resultOf, startInterpreter } from "./interpreter.js";
import { asBytes, asText, kept } from "./kept.js";

const stored = kept("module");

let starting;
let interpreter;
let listener;
let running = false;
let timer;
let steppedAt;
let moves; // Every key and choice since power-on, as far as they have been fetched from the module.
let fixed; // The parts of the view that only the first news after power-on carries.

// What the module was last started with: its settings by key, those of them that a link can carry,
// the user's files by name, and a random number from which all its chance comes.
export let setup;

const call = (...request) => resultOf(interpreter.serve(...request));

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

async function ready() {
  interpreter = await (starting ??= interpreterKit().then((kit) => startInterpreter(kit, "engine")));
  globalThis.levmod = interpreter; // For the tests and the benchmark.
}

export function listen(onNews) {
  listener = onNews;
}

// From [key, text] pairs to settings by key. It throws a Problem for what the firmware refuses.
export async function readLink(pairs) {
  await ready();
  return Object.fromEntries(call("from_link", pairs));
}

export async function powerOn(settings, files = {}) {
  await ready();
  start({ settings, files, id: crypto.getRandomValues(new Uint32Array(1))[0] }, []);
}

export function powerOff() {
  running = false;
  clearTimeout(timer);
}

// Bring back the module that this tab had before a reload, if the address is still the same.
export async function resume() {
  const before = stored.read();
  if (before?.firmware !== facts.version || before.fragment !== location.hash) return false;
  await ready();
  start({ ...before, files: mapValues(before.files, asBytes) }, before.moves, before.steppedAt);
  return true;
}

// The module first makes the `earlier` moves again, as far as the time `until`.
function start({ settings, files, id }, earlier, until) {
  interpreter.save(files);
  const shareable = Object.fromEntries(call("power_on", Object.entries(settings), id, earlier));
  moves = [];
  setup = { settings, shareable, files, id };
  running = true;
  steppedAt = until ?? Date.now();
  fixed = { layout: facts.layout };
  step();
}

// No key can come while the page is hidden, so this is all that a reload will need.
function keep() {
  if (!setup) return;
  stored.write(null); // So that a crashed module, or one too large to store, starts afresh.
  if (!running) return;
  steppedAt += call("finish_keys"); // No timer may come for them, and a tap must not become a hold.
  const files = mapValues(setup.files, asText);
  moves = moves.concat(call("moves"));
  stored.write({ ...setup, files, moves, steppedAt, firmware: facts.version, fragment: location.hash });
}

// A hidden tab is called seldom or never, so the time comes from the clock and not from the timer.
// It is Date's, because performance.now() stops while a phone sleeps.
export function step(...messages) {
  if (!running) return;
  clearTimeout(timer);
  const now = Date.now();
  const [news, wait] = stepOrCrash(Math.max(0, now - steppedAt), messages);
  steppedAt = now;
  if (running) timer = setTimeout(step, wait);
  if (news.outcome) moves = moves.concat(call("moves")); // So that its heap does not grow.
  const parts = { ...fixed, ...news };
  fixed = {};
  if (Object.keys(parts).length) listener(parts);
}

function stepOrCrash(ms, messages) {
  try {
    return call("step", ms, messages);
  } catch (error) {
    running = false;
    console.warn(error.message); // Python's traceback.
    return [{ status: { state: "crashed", fault: error.message.trim().split("\n").at(-1) } }];
  }
}

document.addEventListener("visibilitychange", () => (document.hidden ? keep() : step()));
addEventListener("pagehide", keep);
