// The tab that saves: straight to the board's drive where the browser can, and anywhere as one zip.

import { button, once } from "front/controls.js";
import { byId, html, setText } from "front/dom.js";
import { download, facts } from "../assets.js";
import { bookmark, checkedFiles, isOpened, markSaved, onChange, openDrive, settled } from "./drive.js";
import { Folder, same } from "./folder.js";
import { install, SETTINGS, Stopped, survey, zipped } from "./installing.js";
import { tell, telling } from "./verdict.js";

const ZIP = "my-levmod.zip";
const MOST_NAMED = 3;
const TAKEN = "The other tabs now show its settings and lists, with your changes on top. Nothing is written until you save.";

let folder;
let found; // What the survey made of it.
let opened; // Its settings and lists by path, as they were when the form took them.
let written; // What this page has saved there, by path. Anything else that is replaced is backed up.

const option = (id, ...text) => html("label", { class: "option" }, html("input", { id, type: "checkbox" }), html("span", {}, ...text));

function report(id, lines, trouble = false) {
  byId(id).replaceChildren(...lines.filter(Boolean).map((line) => html("p", {}, line)));
  byId(id).classList.toggle("trouble", trouble);
  if (lines.length) byId(id).scrollIntoView({ block: "nearest" });
}

const warn = (event) => event.preventDefault();

// One thing at a time, and the tab asks before it closes in the middle.
const alone = (work) => async () => {
  byId("save-controls").disabled = true;
  addEventListener("beforeunload", warn);
  try {
    await work();
  } finally {
    removeEventListener("beforeunload", warn);
    byId("save-controls").disabled = false;
  }
};

// It gives nothing once it has named a mistake.
async function ownFiles() {
  tell("");
  try {
    return await checkedFiles();
  } catch (error) {
    tell(error);
    return undefined;
  }
}

function firmware({ version, unfinished, outdated }) {
  if (unfinished) return "levmod is only partly installed on it.";
  if (version === facts.version && outdated) return `It has levmod ${version}, but not all of this page's files.`;
  return version ? `It has levmod ${version}.` : "It has no levmod that this page knows.";
}

function showDrive() {
  byId("save-drive").hidden = !found;
  byId("save-choose").classList.toggle("main", !found);
  setText("save-choose", found ? "Choose another drive" : "Choose the CIRCUITPY drive");
  if (!found) return;
  setText("save-board", `${found.board}. ${firmware(found)} ${found.hindrance}`);
  byId("save-upgrade").checked = found.outdated;
  byId("save-upgrade").closest("label").hidden = !found.outdated;
}

async function isAsOpened() {
  for (const [path, bytes] of Object.entries(opened)) {
    if (!same(bytes, await folder.read(path))) return false;
  }
  return true;
}

// The user's changes go on top of the board's own settings, so its other lines stay.
async function takeSettings() {
  const read = {};
  await openDrive(async (path) => {
    read[path] = await folder.read(path);
    const isBlank = path === SETTINGS && !new TextDecoder().decode(read[path]).trim(); // As CircuitPython leaves it.
    return isBlank ? undefined : read[path];
  });
  opened = read;
}

const linesOf = (values) => JSON.stringify(Object.entries(values).sort());

// For making one module like another.
function offerToKeep(earlier) {
  const keep = button("save-keep", "Use the ones that I had open", async () => {
    await earlier.restore();
    report("save-news", ["Saving will replace the module's settings with the ones that you had open, and keep a backup."]);
  });
  return html("span", {}, "They differ from the settings that you had open. ", keep);
}

async function choose() {
  const handle = await showDirectoryPicker({ id: "circuitpy", mode: "readwrite" }).catch(() => undefined);
  if (!handle) return report("save-news", found ? [] : ["No drive was chosen. You can still download the zip."]);
  [folder, found, opened, written] = [new Folder(handle), undefined, undefined, {}];
  showDrive();
  report("save-news", ["Reading the drive"]);
  try {
    const surveyed = await survey(folder);
    const [earlier, hadOwn] = [bookmark(), isOpened() && (await settled()).opened];
    await takeSettings();
    found = surveyed;
    showDrive();
    const differs = hadOwn && linesOf(hadOwn) !== linesOf((await settled()).opened);
    report("save-news", [TAKEN, differs && offerToKeep(earlier)]);
  } catch (error) {
    report("save-news", [`That folder cannot be used: ${error.message.replace(/\.$/, "")}.`], true);
  }
}

function named(paths) {
  const others = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(", ") + (others > 0 ? ` and ${others} more` : "");
}

function outcome({ steps, kept, unused, replug }, upgrade) {
  if (!steps.length) return ["The drive already has all of this."];
  return [
    `Saved${upgrade ? `, with levmod ${facts.version}` : ""}, and every file reads back correctly.`,
    replug ? "Now eject the drive and replug the board." : "The module restarts by itself unless a round is in play. Eject the drive before you unplug it.",
    ...kept.map(([path, backup, reason]) => `${path} was kept as ${backup} (${reason}).`),
    unused.length && `The module no longer uses ${named(unused)}, which you edited or copied there.`,
  ];
}

async function isExpendable(path) {
  return path in written && same(written[path], await folder.read(path));
}

function progress(part) {
  byId("save-progress").hidden = false;
  byId("save-progress").value = part;
}

async function save() {
  const upgrade = byId("save-upgrade").checked;
  report("save-news", ["Saving. Leave the board plugged in."]);
  try {
    if (!(await isAsOpened())) await takeSettings();
    const own = await ownFiles();
    if (!own) return report("save-news", []);
    const done = await install(folder, { upgrade, own, isExpendable, progress });
    [written, opened] = [{ ...written, ...own }, { ...opened, ...own }];
    await markSaved();
    if (upgrade) found = { ...found, version: facts.version, unfinished: false, outdated: false };
    showDrive();
    report("save-news", outcome(done, upgrade));
  } catch (error) {
    report("save-news", failure(error), true);
  } finally {
    byId("save-progress").hidden = true;
  }
}

function failure(error) {
  const again = "Check the cable, choose the drive again, and save.";
  if (error instanceof Stopped) return [error.message, `Nothing of yours is lost, but the module may not start until the saving is finished. ${again}`];
  return [`Nothing was saved: ${error.message.replace(/\.$/, "")}.`, error instanceof DOMException && again];
}

async function saveZip() {
  const own = await ownFiles();
  if (!own) return;
  const withFirmware = byId("zip-firmware").checked;
  download(ZIP, URL.createObjectURL(new Blob([await zipped(own, withFirmware)], { type: "application/zip" })));
  report("zip-news", [
    `Open ${ZIP}, and copy all that is in it to the top of the CIRCUITPY drive. Then eject the drive${withFirmware ? " and replug the board" : ""}.`,
    withFirmware && "On a Pico W, first delete the drive's lib/levmod folder and empty the trash. On a Mac, hold Option as you drag, and choose Merge.",
  ]);
}

function toTheDrive() {
  if (!globalThis.showDirectoryPicker) {
    return [html("p", {}, "Chrome and Edge on a computer can save straight to the module. This browser gives you a zip to copy there.")];
  }
  const write = once(button("save-write", "Save to the module", alone(save)));
  const pick = button("save-choose", "Choose the CIRCUITPY drive", alone(choose));
  write.className = pick.className = "main";
  return [
    html("h3", {}, "Straight to the module"),
    html("p", {}, "Plug it in, and choose its drive. Nothing of yours there is lost: a file that is replaced stays as a backup."),
    html("p", { class: "actions" }, pick),
    html("div", { id: "save-drive", hidden: "" },
      html("p", { id: "save-board" }),
      option("save-upgrade", `Install levmod ${facts.version} too`),
      html("p", { class: "actions" }, write, html("progress", { id: "save-progress", "aria-label": "Saving", hidden: "" }))),
    html("div", { id: "save-news", role: "status" }),
  ];
}

export function mountSave(section) {
  section.append(html("fieldset", { id: "save-controls" },
    toTheDrive(),
    html("h3", {}, "As one zip"),
    html("p", {}, `It holds ${SETTINGS} and your lists, which replace the module's. If the module has settings of its own, open them here first.`),
    option("zip-firmware", `Add levmod ${facts.version} itself, for a new board or an older module`),
    html("p", { class: "actions" }, once(button("setup-download", "Download the zip", alone(telling(saveZip))))),
    html("div", { id: "zip-news", role: "status" })));
  onChange(() => report("zip-news", []));
}
