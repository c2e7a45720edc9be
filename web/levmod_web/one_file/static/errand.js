// Has slow work done beside the game. The worker then ends, which is how its memory is given back.

import { address, interpreterKit } from "./assets.js";
import { resultOf } from "./interpreter.js";

// A worker with an interpreter of its own. `entry` is a module of runtime/, and `more` has any
// files that it needs besides the drive's.
export async function hire(entry, more = {}) {
  const [script, kit] = await Promise.all([address("worker"), interpreterKit()]);
  const worker = new Worker(script);
  const waiting = [];
  const send = (...message) => new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    worker.postMessage(message);
  });
  worker.onmessage = ({ data }) => {
    const { resolve, reject } = waiting.shift();
    if ("failure" in data) reject(new Error(data.failure));
    else resolve(data.answer);
  };
  worker.onerror = () => waiting.shift()?.reject(new Error("the browser would not start a worker"));
  await send("start", kit, entry, more);
  return {
    send, // To a function of worker.js.
    ask: async (...request) => resultOf(await send("serve", ...request)),
    dismiss: () => worker.terminate(),
  };
}

// Each request is the name of a function that the entry serves, then its arguments.
export async function errand(requests, files = {}, { entry = "errands" } = {}) {
  const worker = await hire(entry, files);
  try {
    return await Promise.all(requests.map((request) => worker.ask(...request)));
  } finally {
    worker.dismiss();
  }
}
