// The user's CIRCUITPY drive, as the set-up screen holds it. A reload keeps it.

import { Problem } from "../interpreter.js";
import { asBytes, asText, kept } from "../kept.js";
import facts from "./facts.json";
import { ask, hireWorkshop, job } from "./workshop.js";

const store = kept("setup");
const listeners = [];
const finishers = [];

// `base` is the settings file that was opened, or null for the stock one, and `lists` came with it.
// `changes` has the text that the user gave each key, which is empty for the default, and `made` the
// lists made or edited here. A list is {name, bytes}, with `isVetted` once every line has been
// checked. lists.js explains the recipes. Bytes are kept as text.
const EMPTY = { base: null, isWhole: false, lists: {}, changes: {}, made: {}, recipes: {} };
const NO_RECIPE = {};
let draft = store.read() ?? EMPTY;
let reading;

// What the firmware makes of the draft. See edited() in runtime/workshop/settings.py.
export let report = { opened: {}, lists: {}, games: [], notes: [] };

export const onChange = (listener) => listeners.push(listener);
export const beforeChecking = (finish) => finishers.push(finish);
export const recipeFor = (key) => draft.recipes[key] ?? NO_RECIPE;
export const isOpened = () => draft.base !== null;
export const changes = () => draft.changes;
export const listFor = (key) => (key in draft.changes ? draft.made : draft.lists)[key];
export const values = () =>
  Object.fromEntries(Object.entries({ ...report.opened, ...draft.changes }).filter(([, text]) => text));

const edited = ({ base, changes }) => ask("edited", base === null ? null : [...asBytes(base)], Object.entries(changes));

// It gives the report on the latest draft.
export async function settled() {
  for (;;) {
    const awaited = (reading ??= reread());
    await awaited;
    if (awaited === reading) return report;
  }
}

async function reread() {
  const read = draft;
  const made = await edited(read).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return { ...report, fault: { subject: error.subject, cause: error.message.replace(`${error.subject}: `, "") } };
  });
  if (read !== draft) return;
  report = made;
  for (const listener of listeners) listener();
}

function update(parts) {
  draft = { ...draft, ...parts };
  store.write(null); // So that a draft too large to keep does not bring an older one back.
  store.write(draft);
  reading = undefined;
  return settled();
}

export function bookmark() {
  const marked = draft;
  return { isCurrent: () => draft === marked, restore: () => update(marked) };
}

export function setValues(texts) {
  const tidied = Object.entries(texts).map(([key, text]) => [key, text.replace(/\s+/g, " ").trim()]);
  return update({ changes: { ...draft.changes, ...Object.fromEntries(tidied) } });
}

export const setValue = (key, text) => setValues({ [key]: text });

export const setRecipe = (key, recipe) => update({ recipes: { ...draft.recipes, [key]: recipe } });

// With no bytes, the module goes back to the list that it is shipped with.
export function setList(key, bytes, facets = {}) {
  const list = bytes && { name: facts.lists[key].name, ...facets, bytes: asText(bytes) };
  return update({ made: { ...draft.made, [key]: list }, changes: { ...draft.changes, [key]: list?.name ?? "" } });
}

// Back to the list that came with the opened settings, if one did.
export function unmakeList(key) {
  const without = (object) => Object.fromEntries(Object.entries(object).filter(([each]) => each !== key));
  return update({ made: without(draft.made), changes: without(draft.changes) });
}

export async function turnOff(line) {
  const base = draft.base;
  const { data } = await settled();
  if (base === draft.base) await update({ base: asText(await ask("without_line", data, line)) });
}

export const startAgain = () => update(EMPTY);

// `read(path)` gives a file's bytes, or nothing. `isWhole` says that it can see all of the drive.
// The changes and the lists that were made here stay, on top of what is opened.
export async function openDrive(read, { isWhole = true } = {}) {
  const settings = await read(facts.settingsName);
  const base = settings ? asText(settings.subarray(0, facts.maxSettings + 1)) : isWhole ? null : draft.base;
  const { lists: names } = await edited({ base, changes: {} });
  const lists = {};
  for (const key of Object.keys(facts.lists)) {
    const held = draft.lists[key];
    const found = names[key] && await read(names[key]);
    const bytes = found && asText(found.subarray(0, facts.maxList + 1));
    if (bytes) lists[key] = { ...(held?.bytes === bytes && held), name: names[key], bytes };
    else if (!settings && !isWhole) lists[key] = held;
  }
  await update({ base, isWhole, lists });
}

// Once the files are on the drive itself, they are what was opened.
export async function markSaved() {
  const { data } = await settled();
  const lists = Object.fromEntries(Object.keys(facts.lists).map((key) => [key, listFor(key)]));
  await update({ base: asText(data), lists, changes: {}, made: {} });
}

async function vet(key, list) {
  const worker = await hireWorkshop();
  try {
    await worker.send("save", { list: asBytes(list.bytes) });
    await job(worker, ["vet", key, list.name]);
    list.isVetted = true;
  } finally {
    worker.dismiss();
  }
}

// By path. It throws a Problem for whatever the module would refuse.
export async function checkedFiles() {
  await settled();
  for (const finish of finishers) await finish();
  const { data, fault, lists } = await settled();
  if (fault) throw new Problem({ problem: `${fault.subject}: ${fault.cause}`, subject: fault.subject });
  const files = { [facts.settingsName]: new Uint8Array(data) };
  for (const [key, name] of Object.entries(lists)) {
    const list = listFor(key);
    if (!list && draft.isWhole) throw new Problem({ problem: `${key}: ${name} is not on the drive`, subject: key });
    if (list && !list.isVetted) await vet(key, list);
    if (list) files[name] = asBytes(list.bytes);
  }
  return files;
}
