// Runs one errand on an interpreter of its own.

import { startInterpreter } from "./interpreter.js";

onmessage = async ({ data: { kit, files, requests } }) => {
  try {
    const { save, serve } = await startInterpreter(kit, "errands");
    save(files);
    postMessage({ answers: requests.map((request) => serve(...request)) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
