// Wording that several cards share.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const gameName = (game) => capital(game).replaceAll(",", ", ");
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// Of the choices, or of an outcome: ["Mixed", "hard", "3 puzzles", "practice"].
export const chosen = ({ game, difficulty, puzzles, practice, ruleSeed }) =>
  [gameName(game), difficulty, count(puzzles, "puzzle"), practice && "practice", ruleSeed > 1 && `rule seed ${ruleSeed}`].filter(Boolean);
