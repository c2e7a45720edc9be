// An interpreter on a thread of its own. It answers messages one by one, in order.

import { startInterpreter } from "./interpreter.js";

let interpreter;
let queue = Promise.resolve();

const ORDERS = {
  async start(kit, entry, more) {
    if (entry.startsWith("workshop")) globalThis.library = (await import("./setup/library.js")).serve;
    interpreter = await startInterpreter(kit, entry, more);
  },
  save: (files) => interpreter.save(files),
  workbook: async (...given) => (await import("./setup/library.js")).readWorkbook(...given),
  serve: (...request) => interpreter.serve(...request),
};

onmessage = ({ data: [order, ...rest] }) => {
  queue = queue.then(() => ORDERS[order](...rest)).then(
    (answer) => postMessage({ answer }),
    (error) => postMessage({ failure: error.message }),
  );
};
