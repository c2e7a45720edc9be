// This evening's results. The module's own list starts again at a reload, so the tab keeps them.

import { holds, rank } from "./best.js";
import { setup } from "./engine.js";
import { kept } from "./kept.js";

const MOST_LISTED = 100;

const store = kept("evening");
let evening = store.read() ?? { played: 0, solved: 0, rounds: [] };

function add(round) {
  const played = evening.played + 1;
  evening = {
    played,
    solved: evening.solved + Number(round.state === "solved"),
    rounds: [{ ...round, number: played, ...rank(round) }, ...evening.rounds].slice(0, MOST_LISTED),
  };
  store.write(evening);
}

// From the module's results to the tab's. A round is the best only while Best times holds its time.
export function wholeEvening({ rounds: [latest], over }) {
  const id = over && `${setup.id} ${latest.round}`; // A reload brings the last ending back.
  if (over && id !== evening.rounds[0]?.id) add({ ...latest, id });
  return { ...evening, over, rounds: evening.rounds.map((round) => ({ ...round, best: holds(round.record) })) };
}
