// The tab that prints, for the settings as they now stand.

import { button, once } from "front/controls.js";
import { byId, html, setText } from "front/dom.js";
import { checkedFiles, onChange, report, setValue } from "./drive.js";
import { card, cardSheets, keySheet } from "./sheets.js";
import { tell } from "./verdict.js";
import { hireWorkshop } from "./workshop.js";

const CARDS = 12;
const SAMPLES = 2;
const SEEDS = 1_000_000;
const COUNTS = [10, 20, 50, 100];
const USUAL_COUNT = 20;

let turn = 0;
let cards;
let key;

// The page's own printed look is the sheets alone, for as long as they are there.
function print(sheets) {
  byId("printout")?.remove();
  const printout = html("div", { id: "printout", class: "paper" }, sheets);
  document.body.append(printout);
  addEventListener("afterprint", () => printout.remove(), { once: true });
  window.print();
}

function cardsNote(wanted) {
  if (!wanted) return "This game uses no edgework, so it needs no cards.";
  if (!cards.length) return "A real module has no casing to show its edgework on. With cards, it names one for each round.";
  if (!cards[0].number) return "EDGEWORK is set, so every round has this one casing.";
  return `The module names one of ${cards.length} for each round. A number always has the same edgework, so one set serves every evening.`;
}

function drawCards(wanted) {
  setText("cards-note", cardsNote(wanted));
  byId("cards-use").hidden = !wanted || cards.length > 0;
  byId("cards-print").hidden = !wanted || !cards.length;
  byId("cards-sample").replaceChildren(...(wanted ? cards.slice(0, SAMPLES).map(card) : []));
}

function drawKey(trouble) {
  const note = key ? "Save these settings to the module too, or it deals other rounds." : "The module deals fresh rounds, which nobody can know beforehand. A seed fixes them.";
  setText("key-note", trouble ?? note);
  byId("key-fix").hidden = Boolean(key || trouble);
  byId("key-ready").hidden = !key;
  byId("key-sample").replaceChildren(...(key ? [keySheet(key)] : []));
}

// The cards need none of the user's lists, so they do not wait for one that has not been opened.
async function workOut(files) {
  const worker = await hireWorkshop();
  try {
    await worker.send("save", files);
    const drawn = await worker.ask("edgework_cards");
    const missing = Object.values(report.lists).filter((name) => !(name in files));
    if (missing.length) return { drawn, trouble: `The key needs ${missing.join(" and ")}. Open ${missing.length > 1 ? "them" : "it"} under Game.` };
    return { drawn, dealt: await worker.ask("answer_key", Number(byId("key-count").value)) };
  } finally {
    worker.dismiss();
  }
}

// Until this is done nothing can be printed, so no sheet is ever of earlier settings.
async function refresh() {
  const mine = ++turn;
  byId("print-controls").disabled = true;
  try {
    const { drawn, dealt, trouble } = await workOut(await checkedFiles());
    if (mine !== turn) return;
    [cards, key] = [drawn.cards, dealt];
    drawCards(drawn.wanted);
    drawKey(trouble);
    byId("print-controls").disabled = false;
  } catch (error) {
    if (mine === turn) tell(error);
  }
}

function action(id, text, onclick) {
  const element = once(button(id, text, onclick));
  element.className = "main";
  element.hidden = id !== "key-print";
  return element;
}

export function mountPrint(section) {
  const count = html("select", { id: "key-count" }, COUNTS.map((each) => html("option", {}, each)));
  count.value = USUAL_COUNT;
  count.onchange = refresh;
  section.append(html("fieldset", { id: "print-controls", disabled: "" },
    html("h3", {}, "Edgework cards"),
    html("p", { id: "cards-note" }),
    html("p", { class: "actions" },
      action("cards-use", `Use ${CARDS} cards`, () => setValue("CARDS", String(CARDS))),
      action("cards-print", "Print the cards", () => print(cardSheets(cards)))),
    html("div", { id: "cards-sample", class: "paper cards" }),
    html("h3", {}, "Answer key"),
    html("p", { id: "key-note" }),
    html("p", { class: "actions" }, action("key-fix", "Fix the rounds", () => setValue("SEED", String(1 + Math.floor(Math.random() * SEEDS))))),
    html("div", { id: "key-ready", hidden: "" },
      html("p", { class: "actions" }, action("key-print", "Print the key", () => print([keySheet(key)])), html("label", {}, "Rounds ", count)),
      html("details", {}, html("summary", {}, "Show the answers"), html("div", { id: "key-sample", class: "paper", tabindex: "0" })))));

  let stale = true;
  const follow = () => {
    if (!stale || section.hidden) return;
    stale = false;
    refresh();
  };
  onChange(() => {
    stale = true;
    turn += 1;
    byId("print-controls").disabled = true;
    follow();
  });
  new IntersectionObserver(follow).observe(section);
}
