// Puts levmod and the user's files on a board's drive, or in a zip. runtime/installing.py plans it.

import { zipSync } from "fflate";
import { unpackFiles } from "../assets.js";
import { errand } from "../errand.js";

const BANNER = "boot_out.txt";
export const SETTINGS = "settings.toml";

const decoded = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

async function ask(request, files = {}) {
  const [answer] = await errand([request], { ...await unpackFiles("connecting"), ...files }, { entry: "installing" });
  return answer;
}

// The drive is read afresh each time, since it may have been edited, or be another board by now.
async function askAbout(folder, [name, ...rest], files = {}) {
  if (!(await folder.read(BANNER))) {
    throw new Error(`it has no ${BANNER}, so it is not the top of a CIRCUITPY drive`);
  }
  const held = { ...files };
  const entries = (await folder.contents()).map(([path, size, bytes], index) => {
    if (bytes) held[`board/${index}`] = bytes;
    return [path, size, bytes ? `board/${index}` : ""];
  });
  return ask([name, entries, ...rest], held);
}

export const survey = (folder) => askAbout(folder, ["survey"]);

// The settings come last, so that the board never finds a list missing.
const inOrder = (own) => Object.keys(own).sort((a, b) => (a === SETTINGS) - (b === SETTINGS));

// `own` is the user's files by path. What one replaces is backed up, unless it `isExpendable(path)`.
export async function install(folder, { upgrade, own, isExpendable, progress }) {
  const names = await Promise.all(inOrder(own).map(async (path) => [path, !(await isExpendable(path))]));
  const files = Object.fromEntries(Object.entries(own).map(([path, bytes]) => [`own/${path}`, bytes]));
  const plan = () => askAbout(folder, ["planned", upgrade, names], files);
  const planned = await plan();
  for (const [done, [action, path, detail]] of planned.steps.entries()) {
    progress(done / planned.steps.length);
    try {
      await folder[action](path, action === "write" ? decoded(detail) : detail);
    } catch (error) {
      throw new Stopped(path, error.name === "QuotaExceededError" ? "the drive is full; delete some files and empty the trash" : error.message);
    }
  }
  progress(1);
  const [left] = planned.steps.length ? (await plan()).steps : [];
  if (left) throw new Stopped(left[1], "it did not read back as written");
  return planned;
}

// A failure after the writing has begun.
export class Stopped extends Error {
  constructor(path, cause) {
    super(`Stopped at ${path}: ${cause.replace(/\.$/, "")}.`);
  }
}

// With the firmware, it has what `levmod pack --settings` puts in a zip.
export async function zipped(own, withFirmware) {
  const firmware = withFirmware ? await ask(["zip_entries"]) : [];
  return zipSync(Object.fromEntries([
    ...inOrder(own).map((path) => [path, own[path]]),
    ...firmware.map(([path, data]) => [path, decoded(data)]),
  ]));
}
