// The tabs for the user's own words and sums. Each follows its recipe in the draft, which has the sources
// by their place (file, typed), the options, and once it has been followed the `result`.

import { html } from "front/dom.js";
import { Problem } from "../interpreter.js";
import { asBytes } from "../kept.js";
import { beforeChecking, listFor, onChange, recipeFor, report, setList, setRecipe, settled, setValue, unmakeList, values } from "./drive.js";
import facts from "./facts.json";
import { gameOf } from "./fields.js";
import { maker } from "./making.js";
import { drawOutcome } from "./outcome.js";
import { picker } from "./picker.js";
import { drawSource, menu, sourceFrom } from "./source.js";
import { undoable } from "./undo.js";
import { button, tell, telling } from "./verdict.js";

const PLACES = ["file", "typed"];
const TYPING_MS = 600; // The pause after which typed text is worked on.
const WORDING = {
  WORD_FILE: {
    noun: "words", unit: "Pairs", example: "otter, badger, stoat", working: "Pairing",
    lead: "Give a spelling list, a workbook, a CSV file or any text. Its words of 4 to 8 letters are paired into rounds of Levenshtein Distance.",
  },
  DECK_FILE: {
    noun: "sums", unit: "Sums", example: "SEND + MORE = MONEY", working: "Solving",
    lead: "Give your own sums for Verbal Arithmetic, or 50 or more short words to search for some. Each is solved and graded.",
  },
};

const languageNames = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = facts.languages.map((code) => [code, languageNames.of(code)]).sort((a, b) => a[1].localeCompare(b[1]));

// A list is no use to a game that is not played. It gives the news, if it had to change GAME.
async function playGameOf(key) {
  const { game } = facts.lists[key];
  if (report.games.includes(game) || report.fault?.subject === "GAME") return "";
  const hasOthers = values().GAME || Object.keys(report.lists).length > 1;
  const games = [...(hasOthers ? report.games : []), game];
  const name = gameOf(games);
  await setValue("GAME", name);
  return ` The game is now ${name}, so that they are dealt.`;
}

class ListTab {
  #key;
  #maker;
  #followed; // The recipe that is on show.
  #making = Promise.resolve();
  #searching = false;
  #stopped = false;
  #typed;
  #parts = Object.fromEntries(["held", "file", "typed", "menus", "progress", "outcome"].map((name) => [name, html("div", { class: name })]));
  #editor = html("textarea", { rows: 12, name: "list", spellcheck: "false", "aria-label": "The list, as the module gets it" });
  #editing = html("details", {}, html("summary", {}, html("h3", {}, "Read or edit every round")), html("p", {}, "Nobody has vetted these. Delete any line that you dislike."), this.#editor);

  constructor(key, section) {
    const { noun, lead, example } = WORDING[key];
    const { held, file, typed, menus, progress, outcome } = this.#parts;
    this.#key = key;
    this.#maker = maker(key);
    this.#typed = html("textarea", { rows: 3, name: "typed", placeholder: example, spellcheck: "false", maxlength: facts.maxText });
    this.#typed.oninput = () => this.#give("typed", this.#typed.value.trim() && { ...recipeFor(key).typed, suffix: ".txt", text: this.#typed.value });
    this.#editor.oninput = () => setList(key, new TextEncoder().encode(this.#editor.value), { ...listFor(key), isVetted: false });
    const take = telling(async ([chosen]) => this.#give("file", await sourceFrom(chosen)));
    section.classList.add("list");
    section.append(
      html("p", {}, lead), held,
      html("p", { class: "actions" }, picker("Choose a file", { name: "file", "data-setting": key }, take, section)), file,
      html("label", { class: "typing" }, `Or type or paste ${noun}. They are added to the file's.`, this.#typed), typed,
      menus, progress, outcome, this.#editing,
    );
    section.addEventListener("focusin", this.#maker.prepare, { once: true });
    onChange(() => this.#follow());
    beforeChecking(() => this.#finished());
  }

  #change(parts) {
    tell("");
    if (listFor(this.#key)?.isFromRecipe) unmakeList(this.#key);
    return setRecipe(this.#key, { ...recipeFor(this.#key), ...parts, result: undefined });
  }

  #give(place, source) {
    return this.#change({ [place]: source || undefined });
  }

  #follow() {
    const recipe = recipeFor(this.#key);
    this.#drawList();
    if (recipe === this.#followed) return;
    const isTyping = document.activeElement === this.#typed && recipe.typed !== this.#followed?.typed;
    this.#followed = recipe;
    this.#maker.cancel();
    this.#searching = false;
    if (this.#typed.value.trim() !== (recipe.typed?.text.trim() ?? "")) this.#typed.value = recipe.typed?.text ?? "";
    const places = PLACES.filter((place) => recipe[place]);
    const isDue = places.length > 0 && !recipe.result;
    this.#parts.outcome.replaceChildren(...(recipe.result?.made ? drawOutcome(recipe.result.made, WORDING[this.#key].unit) : []));
    this.#drawProgress(isDue && { doing: "Reading" });
    if (isDue) this.#making = telling(() => this.#make(recipe, places, isTyping))();
    else this.#drawSources(recipe, recipe.result?.views ?? []);
  }

  async #make(recipe, places, isTyping) {
    const key = this.#key;
    if (isTyping) await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    if (recipe !== recipeFor(key)) return;
    this.#stopped = false;
    const onViews = (views) => {
      this.#drawSources(recipe, views);
      this.#drawProgress({ doing: WORDING[key].working });
    };
    const onNews = (news) => {
      this.#searching = "found" in news;
      this.#drawProgress(news);
      return this.#stopped || undefined;
    };
    const options = { perGrade: facts.perGrade[0], ...recipe.options };
    const result = await this.#maker.make(places.map((place) => recipe[place]), options, onViews, onNews).catch((error) => (
      { views: [], made: { cause: `This could not be worked on: ${error.message.trim().split("\n").at(-1)}` } }));
    if (!result || recipe !== recipeFor(key)) return;
    const { text, ...made } = result.made ?? {};
    setRecipe(key, { ...recipe, result: { views: result.views, made: result.made && made } });
    if (!text) return;
    await setList(key, new TextEncoder().encode(text), { isFromRecipe: true, isVetted: true });
    tell(`Your ${WORDING[key].noun} are ready.${await playGameOf(key)}`);
  }

  // Nothing is saved or tried without what was given here.
  async #finished() {
    const { noun } = WORDING[this.#key];
    const refusal = (problem) => new Problem({ problem, subject: this.#key });
    if (this.#searching) throw refusal("The search for sums is still going on. Wait for it, or stop it and keep what it has.");
    for (let making; making !== this.#making; await settled()) await (making = this.#making);
    const { result } = recipeFor(this.#key);
    if (result && !result.made) throw refusal(`Your ${noun} are not ready. Answer the question about them, or remove them.`);
    if (result?.made.cause) throw refusal(`Your ${noun} give no list. Mend them, or remove them.`);
  }

  #drawSources(recipe, views) {
    const focused = document.activeElement;
    const home = PLACES.map((place) => this.#parts[place]).concat(this.#parts.menus).find((part) => part.contains(focused));
    const places = PLACES.filter((place) => recipe[place]);
    for (const place of PLACES) {
      const view = views[places.indexOf(place)];
      const choose = (answers) => this.#give(place, { ...recipeFor(this.#key)[place], ...answers });
      const needsTable = view && (place === "file" || view.cause || view.above || view.columns.length > 1 || "above" in recipe[place]);
      this.#parts[place].replaceChildren(...(needsTable ? drawSource(view, choose) : []));
    }
    if (recipe.file) this.#parts.file.prepend(html("p", { class: "actions" }, html("b", {}, recipe.file.name), button("Remove", () => this.#give("file"), { name: "remove" })));
    this.#parts.menus.replaceChildren(...(places.length ? [html("p", { class: "actions" }, this.#menus(recipe))] : []));
    if (focused.name) home?.querySelector(`[name="${focused.name}"]`)?.focus({ preventScroll: true });
  }

  #menus({ options = {}, result }) {
    const set = (parts) => this.#change({ options: { ...options, ...parts } });
    const menus = [menu("Language", "language", [["", "Any"], ...LANGUAGES], options.language ?? "", (language) => set({ language }))];
    if (this.#key === "DECK_FILE") {
      const counts = facts.perGrade.map((count) => [count, count]);
      menus.push(menu("Sums to search for at each difficulty", "per-grade", counts, options.perGrade ?? facts.perGrade[0], (count) => set({ perGrade: Number(count) })));
    }
    if (typeof result?.made?.spread === "boolean") {
      const ways = [[false, "the first words"], [true, "words from all through"]];
      menus.push(menu("Over the limit, keep", "spread", ways, result.made.spread, (way) => set({ spread: way === "true" })));
    }
    return menus;
  }

  #drawProgress(news) {
    const { progress } = this.#parts;
    if (!news) return progress.replaceChildren();
    if (!progress.hasChildNodes()) {
      const stop = button("Stop, and keep these", () => (this.#stopped = true), { name: "stop" });
      progress.append(html("span"), html("progress", { "aria-label": "Progress" }), stop);
    }
    const [text, bar, stop] = progress.children;
    text.textContent = "found" in news ? `${news.doing}: ${news.found} found` : news.doing;
    if ("share" in news) bar.value = news.share;
    else bar.removeAttribute("value");
    stop.hidden = !("found" in news);
  }

  // The list that the module will get, whether it was made here or came with the opened settings.
  #drawList() {
    const key = this.#key;
    const [list, name] = [listFor(key), values()[key]];
    const text = list ? new TextDecoder().decode(asBytes(list.bytes)).replace(/\r\n?/g, "\n") : "";
    if (this.#editor.value !== text && document.activeElement !== this.#editor) this.#editor.value = text;
    this.#editing.hidden = !list;
    if (!name || (list?.isFromRecipe && recipeFor(key).result?.made)) return this.#parts.held.replaceChildren();
    const drop = () => undoable(() => setList(key, undefined).then(() => `The module will deal its own ${WORDING[key].noun}.`));
    const state = `The module deals from ${name}${list ? "" : ", which was not opened here"}. A new list takes its place.`;
    this.#parts.held.replaceChildren(html("p", { class: "actions" }, state, button("Stop using it", drop, { name: "drop" })));
  }
}

export const mountList = (key) => (section) => new ListTab(key, section);
