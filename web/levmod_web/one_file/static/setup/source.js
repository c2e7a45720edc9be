// A chosen file or typed text: taking it in, and showing it as a table to pick from.

import { html } from "front/dom.js";
import facts from "./facts.json";
import { button } from "./verdict.js";
import { ask, standingWorker } from "./workshop.js";

const MOST_ABOVE = 6;
const TOO_LARGE = `is too large for this page, which reads ${facts.maxText / 1e6} MB of text. Cut it down, or use the levmod command`;

const refusal = (name, cause) => new Error(`${name}: ${cause}.`);

async function sheetsIn(name, bytes, suffix) {
  const { sheets, cause, isTooLarge } = await (await standingWorker()).send("workbook", bytes, suffix, facts.maxUnpacked);
  if (cause) throw refusal(name, cause);
  if (isTooLarge || sheets.flat(3).join("\t").length > facts.maxText) throw refusal(name, TOO_LARGE);
  return sheets;
}

// It is read once, here and now. A browser will not read a file again after it has been changed.
export async function sourceFrom(file) {
  const { name } = file;
  const suffix = /\.[^.]*$/.exec(name)?.[0].toLowerCase() ?? "";
  const isWorkbook = await ask("is_workbook", suffix);
  if (file.size > (isWorkbook ? facts.maxUnpacked : facts.maxText)) throw refusal(name, TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook) return { name, suffix, sheets: await sheetsIn(name, bytes, suffix) };
  try {
    return { name, suffix, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw refusal(name, `not UTF-8 text; ${facts.asUtf8}`);
  }
}

export function menu(label, name, options, chosen, onChoice) {
  const select = html("select", { name }, options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  select.onchange = () => onChoice(select.value);
  return html("label", { class: "menu" }, label, " ", select);
}

function grid({ rows, above, columns, chosen = [] }, choose) {
  const heads = columns.map((number) => html("th", { scope: "col" }, button(`Column ${number}`, () => choose({ column: String(number) }), {
    "aria-pressed": chosen.includes(number), name: `column-${number}`,
  })));
  const body = rows.map((row, at) => html("tr", at < above ? { class: "heading" } : {}, columns.map((number) =>
    html("td", at >= above && chosen.includes(number) ? { class: "chosen" } : {}, row[number - 1] ?? ""))));
  const table = html("table", {}, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, body));
  return html("div", { class: "rows", tabindex: 0, role: "group", "aria-label": "The first rows" }, table);
}

function question({ question: topic, cause, rows }, choose) {
  if (topic === "title") {
    const answers = [["It is a title", 1], ["It is an entry", 0]].map(([label, above]) => button(label, () => choose({ above })));
    return [`Is “${rows[0].find(Boolean)}” a title, or one of the entries?`, ...answers];
  }
  return [{ sheet: "Which sheet has your list?", column: "Which column has your list? Press its button." }[topic] ?? `This cannot be read: ${cause}.`];
}

// `view` is from runtime/workshop/sources.py, and choose() takes the user's answers.
export function drawSource(view, choose) {
  const { sheets = [], sheet = "", rows = [], columns = [], above } = view;
  const controls = [];
  if (sheets.length > 1) {
    const onSheet = (name) => choose({ sheet: name, column: undefined, above: undefined });
    controls.push(menu("Sheet", "sheet", sheets.map((name) => [name, name]), sheet, onSheet));
  }
  if (rows.length > 1) {
    const counts = Array.from({ length: Math.min(MOST_ABOVE + 1, rows.length) }, (_, count) => [count, count]);
    controls.push(menu("Rows of title and header", "above", counts, above, (count) => choose({ above: Number(count) })));
  }
  if (columns.length > 1) controls.push(button("Take every column", () => choose({ column: "all" }), { name: "column-all" }));
  return [
    view.cause && html("p", { class: "trouble question" }, question(view, choose)),
    columns.length > 0 && grid(view, choose),
    controls.length > 0 && html("p", { class: "actions" }, controls),
  ].filter(Boolean);
}
