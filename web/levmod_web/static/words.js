// Wording that several cards share.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// Of the choices, or of an outcome: ["Mixed", "hard", "3 puzzles", "practice"].
export const chosen = ({ game, difficulty, puzzles, practice }) =>
  [capital(game), difficulty, count(puzzles, "puzzle"), practice && "practice"].filter(Boolean);
