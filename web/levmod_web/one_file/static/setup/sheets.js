// The sheets that a host prints: edgework cards, and the answer key.

import { widget } from "front/casing.js";
import { html } from "front/dom.js";

const CARDS_A_SHEET = 4;

// On paper a lamp cannot glow, so it says how it stands.
function drawn(each) {
  const element = widget(each);
  if (each.kind === "indicator") element.append(html("small", {}, each.lit ? "lit" : "unlit"));
  return element;
}

export function card({ number, widgets }) {
  return html("div", { class: "cut" }, html("div", { class: "case" },
    html("p", { class: "name-plate" }, number ? ["Card ", html("b", {}, number)] : "Edgework"),
    html("div", { class: "widgets" }, widgets.map(drawn)),
    html("small", {}, "levmod · a game prop")));
}

export function cardSheets(cards) {
  const use = cards[0].number ? "give the cards to the defuser. The module names one for each round" : "stick it on the case";
  return Array.from({ length: Math.ceil(cards.length / CARDS_A_SHEET) }, (_, sheet) =>
    html("div", { class: "sheet" },
      html("p", {}, `Cut along the dashes, and ${use}.`),
      html("div", { class: "cards" }, cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET).map(card))));
}

function rows({ seed, card: number, puzzles }, index, carded) {
  const shared = [index + 1, seed, ...(carded ? [number] : [])].map((value) => html("td", { rowspan: puzzles.length }, value));
  return html("tbody", {}, puzzles.map(({ question, edgework, working, answers }, place) =>
    html("tr", {}, place ? [] : shared,
      html("td", {}, html("code", {}, question), edgework ? html("small", {}, edgework) : []),
      html("td", { class: "working" }, html("small", {}, working.join(", "))),
      html("td", {}, html("b", {}, answers.join(", "))))));
}

// `settings` are the lines on which these rounds depend.
export function keySheet({ rounds, settings, linked }) {
  const carded = rounds.some((round) => round.card);
  const headings = ["Round", "Seed", ...(carded ? ["Card"] : []), "Puzzle", "Working", "Answer"];
  return html("div", { class: "sheet key" },
    html("h3", {}, "Answer key"),
    html("p", {}, "It holds for a module that starts with these settings, while nobody changes a choice on its ready screen. "
      + "When it restarts, it begins again at round 1 unless RESUME brings a game back. To carry on, set SEED to the next round's seed."),
    linked ? html("p", {}, html("b", {}, "LINK is set. A bomb that sends its own edgework changes these answers.")) : [],
    html("p", {}, html("code", {}, settings.join(" · "))),
    html("table", {}, html("thead", {}, html("tr", {}, headings.map((text) => html("th", { scope: "col", class: text === "Working" ? "working" : "" }, text)))),
      rounds.map((round, index) => rows(round, index, carded))));
}
