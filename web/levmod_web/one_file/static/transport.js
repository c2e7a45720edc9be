// Takes the place of the front end's transport. The module runs in this page and has no server,
// unless serial.js has put a real one in its place.

import { listen, powerOff, powerOn, setup, step } from "./engine.js";
import { errand } from "./errand.js";
import { wholeEvening } from "./evening.js";
import { MANUAL, share } from "./expert.js";
import { begin } from "./welcome.js";
import "./race.js";
import "./settings.js";

const unexplained = { debrief: null, earlier: [] };
let latest = 0;
let page; // The front end's opened() and news().
let real; // The real module that is on show, if one is.

async function explain() {
  const turn = ++latest;
  page.news({ debrief: null, earlier: [] });
  if (!unexplained.debrief) return;
  const puzzles = [unexplained.debrief, ...unexplained.earlier];
  const [debrief, ...earlier] = await errand(puzzles.map(({ puzzle }) => ["illustrated", ...puzzle]));
  if (turn === latest) page.news({ debrief, earlier });
}

function show(parts) {
  const slow = Object.keys(unexplained).filter((part) => part in parts);
  for (const part of slow) {
    unexplained[part] = parts[part];
    delete parts[part];
  }
  if (parts.choices) parts.share = share(String(parts.choices.ruleSeed));
  page.news("layout" in parts ? { ...parts, manual: MANUAL } : parts);
  if (slow.length) explain();
}

// Whatever starts the page's own module also lets go of a real one.
function showOwn(parts) {
  if (real) {
    real.close();
    real = undefined;
    page.opened();
  }
  if (parts.results) parts.results = wholeEvening(parts.results);
  show(parts);
}

// `module` has send(message) and close(). It is given the function that shows its news.
export function takeOver(module) {
  powerOff();
  page.opened();
  real = module;
  return show;
}

export const handBack = () => powerOn(setup?.settings ?? {}, setup?.files);

export function connect(front) {
  page = front;
  listen(showOwn);
  page.opened();
  begin();
  return (message) => (real ? real.send(message) : step(message));
}
