// Makes one list from its sources, in a worker. A new order takes the place of one under way.

import { Problem } from "../interpreter.js";
import { hireWorkshop, job } from "./workshop.js";

const MAKERS = {
  WORD_FILE: (worker) => worker.ask("word_list"),
  async DECK_FILE(worker, onNews) {
    await job(worker, ["find_sums"], onNews);
    return worker.ask("deck");
  },
};

export function maker(key) {
  let hired; // A worker that is free.
  let drop = () => {};

  // It gives {views, made}, without `made` while a source has a question. onViews() comes sooner.
  // A true answer from onNews() stops the search. An order that was dropped gives nothing.
  async function make(sources, options, onViews, onNews) {
    drop();
    const hiring = hired ?? hireWorkshop();
    hired = undefined;
    const dropped = new Promise((resolve) => {
      drop = () => {
        resolve();
        hiring.then((worker) => worker.dismiss());
      };
    });
    const order = drop;
    async function work() {
      const worker = await hiring;
      const views = await worker.ask("look", key, sources, options);
      if (order === drop) onViews(views);
      if (views.some(({ cause }) => cause)) return { views };
      const made = await MAKERS[key](worker, onNews).catch((error) => (error instanceof Problem ? { cause: `${error.message}.` } : Promise.reject(error)));
      return { views, made };
    }
    const result = await Promise.race([dropped, work()]);
    if (order !== drop) return undefined;
    [hired, drop] = [hiring, () => {}];
    return result;
  }

  function cancel() {
    drop();
    drop = () => {};
  }

  // So that the first order does not wait for it.
  const prepare = () => void (hired ??= hireWorkshop());

  return { make, cancel, prepare };
}
