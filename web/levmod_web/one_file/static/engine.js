// Runs the module in step with the clock on the wall. The loop itself is in runtime/board.py.

import { facts, interpreterKit } from "./assets.js";
import { resultOf, startInterpreter } from "./interpreter.js";

let starting;
let interpreter;
let listener;
let running = false;
let timer;
let steppedAt;
let fixed; // The parts of the view that only the first news after power-on carries.

// What the module was last started with: its settings by key, those of them that a link can carry,
// and the user's files by name.
export let setup;

const call = (...request) => resultOf(interpreter.serve(...request));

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
  interpreter.save(files);
  const shareable = Object.fromEntries(call("power_on", Object.entries(settings)));
  setup = { settings, shareable, files };
  running = true;
  steppedAt = Date.now();
  fixed = { layout: facts.layout };
  step();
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

document.addEventListener("visibilitychange", () => step());
