// What games/levenshtein/measuring.py does on a desktop.

const row = new Uint8Array(16); // Longer than any word that the displays fit.
let words;

export function distance(first, second) {
  for (let j = 0; j <= second.length; j++) row[j] = j;
  for (let i = 0; i < first.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < second.length; j++) {
      const cost = Math.min(diagonal + (first.charCodeAt(i) !== second.charCodeAt(j)), row[j] + 1, row[j + 1] + 1);
      diagonal = row[j + 1];
      row[j + 1] = cost;
    }
  }
  return row[second.length];
}

// The letters that stick out count too.
function mismatches(first, second, fromRight) {
  const shorter = Math.min(first.length, second.length);
  const [i, j] = fromRight ? [first.length - shorter, second.length - shorter] : [0, 0];
  let count = Math.abs(first.length - second.length);
  for (let at = 0; at < shorter; at++) count += first.charCodeAt(i + at) !== second.charCodeAt(j + at);
  return count;
}

export const holdWords = (list) => (words = list).length;

// The measures, and the place of the last word to give each.
export function partners(index) {
  const word = words[index];
  const last = new Map();
  for (let at = 0; at < index; at++) {
    const other = words[at];
    last.set(other.length | distance(word, other) << 8 | mismatches(word, other, false) << 16 | mismatches(word, other, true) << 24, at);
  }
  return [[...last.keys()], [...last.values()]];
}
