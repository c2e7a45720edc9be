// Takes the place of the front end's transport: the module runs in this page, and has no server.

import { listen, step } from "./engine.js";
import { errand } from "./errand.js";
import { wholeEvening } from "./evening.js";
import { MANUAL, share } from "./expert.js";
import { begin } from "./welcome.js";
import "./race.js";
import "./settings.js";

export function connect({ opened, news }) {
  const unexplained = { debrief: null, earlier: [] };
  let latest = 0;

  async function explain() {
    const turn = ++latest;
    news({ debrief: null, earlier: [] });
    if (!unexplained.debrief) return;
    const puzzles = [unexplained.debrief, ...unexplained.earlier];
    const [debrief, ...earlier] = await errand(puzzles.map(({ puzzle }) => ["illustrated", ...puzzle]));
    if (turn === latest) news({ debrief, earlier });
  }

  listen((parts) => {
    const slow = Object.keys(unexplained).filter((part) => part in parts);
    for (const part of slow) {
      unexplained[part] = parts[part];
      delete parts[part];
    }
    if (parts.results) parts.results = wholeEvening(parts.results);
    if (parts.choices) parts.share = share(String(parts.choices.ruleSeed));
    news("layout" in parts ? { ...parts, manual: MANUAL } : parts);
    if (slow.length) explain();
  });
  opened();
  begin();
  return step;
}
