// Python's regular expressions, as JavaScript's. It knows the syntax that the word files' readers use.

const WORD = "\\p{L}\\p{N}_";
const [START, END] = ["(?<![^])", "(?![^])"];
const TOKEN = /\[\^?\]?(?:\\.|[^\]])*\]|\\x\w\w|\\u\w{4}|\\.|\(\?<?[:=!]|(?:[*+?]|\{\d*,?\d+\})[+?]?|./gsu;
const ESCAPES = {
  A: START,
  b: `(?:(?<![${WORD}])(?=[${WORD}])|(?<=[${WORD}])(?![${WORD}]))`,
  w: `[${WORD}]`,
  W: `[^${WORD}]`,
};

// As it may stand inside a class, or outside.
function escaped(token) {
  if (token === "\\d") return "\\p{Nd}";
  return /^\\\w/.test(token) ? token : `\\u{${token.codePointAt(token.length > 1 ? 1 : 0).toString(16)}}`;
}

// Without the newer `v` flag, a class cannot hold \W.
function oneOf(token) {
  const [, not, inside] = /^\[(\^?)(.*)\]$/s.exec(token);
  const rest = inside.replace(/\\.|\]/gs, (each) => ({ "\\w": WORD, "\\W": "" })[each] ?? escaped(each));
  if (!inside.includes("\\W")) return `[${not}${rest}]`;
  return not ? `(?:(?![${rest}])[${WORD}])` : `(?:[${rest}]|[^${WORD}])`;
}

// Python's group 1 is named g1, because a possessive repeat takes a group of its own here.
function translated(pattern) {
  const [, flags = "", source] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern);
  const marks = {
    ".": flags.includes("s") ? "[^]" : "[^\\n]",
    "^": flags.includes("m") ? "(?<![^\\n])" : START,
    $: flags.includes("m") ? "(?![^\\n])" : `(?=\\n?${END})`,
    "]": "\\]",
  };
  const levels = [[]]; // For each bracket that is open, its parts so far.
  let groups = 0;
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const parts = levels.at(-1);
    if (token === "(") levels.push([`(?<g${++groups}>`]);
    else if (token[0] === "(") levels.push([token]);
    else if (token === ")") levels.at(-2).push(`${levels.pop().join("")})`);
    else if (/^[*+?{].*\+$/.test(token)) parts.push(`(?=(?<p${index}>${parts.pop()}${token.slice(0, -1)}))\\k<p${index}>`);
    else if (token[0] === "[") parts.push(oneOf(token));
    else if (token[0] === "\\") parts.push(ESCAPES[token[1]] ?? escaped(token));
    else parts.push(marks[token] ?? token);
  }
  return { source: levels[0].join(""), flags: flags.includes("i") ? "iu" : "u", groups };
}

const compiled = [];

// It gives the number by which the other functions know the pattern.
export function compile(pattern) {
  const { source, flags, groups } = translated(pattern);
  return compiled.push({
    search: new RegExp(source, flags),
    match: new RegExp(`^(?:${source})`, flags),
    fullmatch: new RegExp(`^(?:${source})$`, flags),
    every: new RegExp(source, `${flags}g`),
    names: Array.from({ length: groups }, (_, at) => `g${at + 1}`),
  }) - 1;
}

export function find(number, how, text) {
  const found = compiled[number][how].exec(text);
  return found && [found[0], ...compiled[number].names.map((name) => found.groups[name] ?? null)];
}

export const findAll = (number, text) => text.match(compiled[number].every) ?? [];

export function split(number, text) {
  let end = 0;
  const pieces = [...text.matchAll(compiled[number].every)].map(({ 0: found, index }) => {
    const piece = text.slice(end, index);
    end = index + found.length;
    return piece;
  });
  return [...pieces, text.slice(end)];
}

// Null if nothing changes, which spares Python reading the text back.
export function replace(number, template, text) {
  const changed = text.replace(compiled[number].every, template.replaceAll("\\n", "\n").replace(/\\(\d)/g, "$$<g$1>"));
  return changed === text ? null : changed;
}
