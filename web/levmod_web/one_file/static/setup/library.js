// What the browser does for runtime/workshop/library: whatever needs Unicode, or speed.

import { decodeHTML } from "entities/decode";
import MersenneTwister from "mersenne-twister";
import * as measuring from "./measuring.js";
import * as patterns from "./patterns.js";

export { readWorkbook } from "./workbook.js";

const TWISTS = 512; // Random numbers at a time.
const twisters = [];
const BLANK = "[\\s\\x1c-\\x1f\\x85]";
const LINE = /[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*(\r\n|[^]|$)/g;
const CASED_RUN = /\p{Cased}+/gu;

// As Python compares numbers, strings and tuples.
function compare(a, b) {
  if (!Array.isArray(a)) return a < b ? -1 : Number(a > b);
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = compare(a[at], b[at]);
    if (order) return order;
  }
  return a.length - b.length;
}

const FUNCTIONS = {
  ...measuring,
  ...patterns,
  newTwister: (seed) => twisters.push(new MersenneTwister([seed])) - 1,
  // The high 27 bits of each number, and then its low 26.
  twist: (twister) => Array.from({ length: 2 * TWISTS }, (_, at) => twisters[twister].random_int() >>> (5 + at % 2)),
  unescape: (text) => decodeHTML(text),
  normalize: (form, text) => text.normalize(form),
  isLatin: (letter) => /\p{Script=Latin}/u.test(letter),
  isMark: (character) => /\p{M}/u.test(character),
  order: (keys) => [...keys.keys()].sort((a, b) => compare(keys[a], keys[b])),
  upper: (text) => text.toUpperCase(),
  isAlpha: (text) => /^\p{L}+$/u.test(text),
  isUpper: (text) => /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text),
  isLower: (text) => /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text),
  isTitle: (text) => text.match(CASED_RUN)?.every((run) => /^[\p{Uppercase}\p{Lt}]\p{Lowercase}*$/u.test(run)) ?? false,
  strip(text, characters) {
    const letters = [...text];
    const stays = (letter) => !(characters ? characters.includes(letter) : new RegExp(BLANK).test(letter));
    return letters.slice(Math.max(0, letters.findIndex(stays)), letters.findLastIndex(stays) + 1).join("");
  },
  splitLines: (text, keepEnds) =>
    [...text.matchAll(LINE)].slice(0, -1).map(([line, end]) => (keepEnds ? line : line.slice(0, line.length - end.length))),
};

export function serve(request) {
  const [name, ...rest] = JSON.parse(request);
  return JSON.stringify(FUNCTIONS[name](...rest));
}
