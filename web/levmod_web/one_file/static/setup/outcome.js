// What came of the user's words or sums: the grades with sample rounds, and all that was left out.

import { html } from "front/dom.js";

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function round([shown, answer]) {
  return html("span", { class: "round" }, html("b", {}, shown), " ", html("small", {}, answer));
}

function gradesTable(grades, unit) {
  const head = html("tr", {}, ["Difficulty", unit, "Sample rounds"].map((text) => html("th", { scope: "col" }, text)));
  const rows = grades.map(([grade, count, rounds]) =>
    html("tr", {}, html("th", { scope: "row" }, grade), html("td", {}, String(count)), html("td", {}, rounds.map(round))));
  return html("table", { class: "grades" }, html("thead", {}, head), html("tbody", {}, rows));
}

// `made` is from runtime/workshop/lists.py. `unit` is what a grade holds.
export function drawOutcome(made, unit) {
  const { cause, grades, words, leftOut = [], notes = [], lostDots } = made;
  const remarks = [
    ...leftOut.map(([count, why, some]) => [`Left out ${counted(count, "word")} ${why}: `, html("span", { class: "some" }, some)]),
    ...notes,
    ...(lostDots ? ["Umlauts lost their dots. For AE, OE and UE, choose German as the language."] : []),
  ];
  return [
    cause ? html("p", { class: "trouble" }, cause) : [html("h3", {}, words ? `Rounds from your ${counted(words, "word")}` : "Your rounds"), gradesTable(grades, unit)],
    remarks.length ? html("ul", { class: "remarks" }, remarks.map((remark) => html("li", {}, remark))) : [],
  ].flat();
}
