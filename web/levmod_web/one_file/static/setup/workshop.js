// The Python behind the set-up screen, in workers.

import { unpackFiles } from "../assets.js";
import { hire } from "../errand.js";

let files;
let standing;

export const hireWorkshop = async () => hire("workshop.desk", await (files ??= unpackFiles("workshop")));

// One worker stays, to answer all the quick questions.
export const standingWorker = () => (standing ??= hireWorkshop());
export const ask = async (...request) => (await standingWorker()).ask(...request);

// Runs a job of runtime/workshop/desk.py to its end, unless onNews() gives something else to return.
export async function job(worker, request, onNews = () => {}) {
  await worker.ask("begin", ...request);
  for (;;) {
    const step = await worker.ask("advance");
    const result = "done" in step ? step.done : await onNews(step.news);
    if (result !== undefined) return result;
  }
}
