// The user's CIRCUITPY drive, as the set-up screen holds it. A reload keeps it.

import { Problem } from "../interpreter.js";
import { asBytes, asText, kept } from "../kept.js";
import facts from "./facts.json";
import { ask, hireWorkshop, job } from "./workshop.js";

const store = kept("setup");
const listeners = [];

// `base` is the settings file that was opened, or null for the stock one. `changes` has the text
// that she gave each key, which is empty for the default. A list is {name, bytes}, with `isMade`
// if it was made here and `isVetted` once every line has been checked. Bytes are kept as text.
const EMPTY = { base: null, isWhole: false, changes: {}, lists: {} };
let draft = store.read() ?? EMPTY;
let reading;

// What the firmware makes of the draft. See edited() in runtime/workshop/settings.py.
export let report = { opened: {}, lists: {}, games: [], notes: [] };

export const onChange = (listener) => listeners.push(listener);
export const isOpened = () => draft.base !== null;
export const changes = () => draft.changes;
export const listFor = (key) => (draft.lists[key]?.name === report.lists[key] ? draft.lists[key] : undefined);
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

export function setList(key, bytes, { isVetted = false, name = facts.lists[key].name } = {}) {
  draft = { ...draft, lists: { ...draft.lists, [key]: { name, bytes: asText(bytes), isMade: true, isVetted } } };
  return setValue(key, name);
}

export async function turnOff(line) {
  const base = draft.base;
  const { data } = await settled();
  if (base === draft.base) await update({ base: asText(await ask("without_line", data, line)) });
}

export const startAgain = () => update(EMPTY);

// `read(path)` gives a file's bytes, or nothing. `isWhole` says that it can see all of the drive.
// Her changes and the lists that she made stay, on top of what is opened.
export async function openDrive(read, { isWhole = true } = {}) {
  const settings = await read(facts.settingsName);
  const base = settings ? asText(settings.subarray(0, facts.maxSettings + 1)) : isWhole ? null : draft.base;
  const { lists: names } = await edited({ base, changes: {} });
  const lists = {};
  for (const key of Object.keys(facts.lists)) {
    const held = draft.lists[key];
    const found = !held?.isMade && names[key] && await read(names[key]);
    const bytes = found && asText(found.subarray(0, facts.maxList + 1));
    if (bytes) lists[key] = { name: names[key], bytes, isVetted: held?.bytes === bytes && held.isVetted };
    else if (held?.isMade || !settings && !isWhole) lists[key] = held;
  }
  await update({ base, isWhole, lists });
}

// Once the files are on the drive itself, they are what was opened.
export async function markSaved() {
  const { data } = await settled();
  const lists = Object.entries(draft.lists).map(([key, list]) => [key, list && { ...list, isMade: false }]);
  await update({ base: asText(data), changes: {}, lists: Object.fromEntries(lists) });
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
