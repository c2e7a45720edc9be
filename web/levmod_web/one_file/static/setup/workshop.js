// The Python behind the set-up screen, in workers.

import { unpack } from "../assets.js";
import { hire } from "../errand.js";

let files;
let standing;

async function unpacked() {
  const bytes = new Uint8Array(await (await unpack("workshop")).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt()) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

export const hireWorkshop = async () => hire("workshop.desk", await (files ??= unpacked()));

// For a quick question. One worker stays to answer them all.
export const ask = async (...request) => (await (standing ??= hireWorkshop())).ask(...request);

// Runs a job of runtime/workshop/desk.py to its end, unless onNews() gives something else to return.
export async function job(worker, request, onNews = () => {}) {
  await worker.ask("begin", ...request);
  for (;;) {
    const step = await worker.ask("advance");
    const result = "done" in step ? step.done : await onNews(step.news);
    if (result !== undefined) return result;
  }
}
