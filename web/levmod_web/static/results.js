// The evening's results, from the newest round back.

import { byId, html, setText } from "./dom.js";
import { watch } from "./view.js";
import { chosen, clock } from "./words.js";

const ENDINGS = { time: "Out of time", strikes: "Struck out", "gave-up": "Given up", stopped: "Stopped by the bomb" };

function row(outcome) {
  const { number, state, cause, solved, puzzles, taken, strikes, best } = outcome;
  const won = state === "solved";
  const ending = won ? "Solved" : ENDINGS[cause] ?? "Exploded";
  const progress = !won && puzzles > 1 ? `, ${solved} of ${puzzles} done` : "";
  return html("tr", { class: won ? "won" : "lost" },
    html("th", { scope: "row" }, number),
    html("td", {}, html("b", {}, ending), progress, best ? [" ", html("mark", {}, "best")] : [],
      html("small", {}, chosen(outcome).join(" · "))),
    html("td", {}, taken === null ? "" : clock(taken)),
    html("td", {}, strikes));
}

watch(["results"], ({ results: { played, solved, rounds } }) => {
  byId("results").hidden = !played;
  setText("score", `${solved} of ${played} solved`);
  byId("rounds").replaceChildren(...rounds.map(row));
});
