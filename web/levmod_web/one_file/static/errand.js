// Has slow work done beside the game. The worker then ends, which is how its memory is given back.

import { address, interpreterKit } from "./assets.js";
import { resultOf } from "./interpreter.js";

// Each request is the name of a function in runtime/errands.py, then its arguments.
export async function errand(requests, files = {}) {
  const [script, kit] = await Promise.all([address("worker"), interpreterKit()]);
  const worker = new Worker(script);
  try {
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error("the browser would not start a worker"));
      worker.postMessage({ kit, files, requests });
    });
    if (data.failure) throw new Error(data.failure);
    return data.answers.map(resultOf);
  } finally {
    worker.terminate();
  }
}
