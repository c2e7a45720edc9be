// What the address says after its #, and the addresses that the page hands out.

import { renderSVG } from "uqr";

const DAILY = { GAME: "mixed", PUZZLES: "2" };
const ROUNDS_A_DAY = 100; // Each round takes the next seed, which must not be tomorrow's.

export const hosted = location.protocol.startsWith("http");

export const today = () => new Date().toISOString().slice(0, 10); // In UTC, as everywhere else.

const daily = (day) => ({ SEED: String(day.replaceAll("-", "") * ROUNDS_A_DAY), ...DAILY });

// The date whose bomb of the day these settings deal first, if it has come. It need not be today.
export function dayOf(settings) {
  const day = settings.SEED?.replace(/^(\d{4})(\d\d)(\d\d)00$/, "$1-$2-$3");
  if (!Date.parse(day) || day > today()) return undefined;
  const keys = Object.keys({ ...settings, ...DAILY });
  return keys.every((key) => settings[key] === daily(day)[key]) ? day : undefined;
}

export const addressOf = (fragment) => `${location.href.split("#")[0]}#${fragment}`;

export function fragmentOf(settings) {
  return new URLSearchParams(Object.entries(settings).map(([key, text]) => [key.toLowerCase(), text]));
}

// The [key, text] pairs that the address asks for, unchecked.
export function pairsAsked() {
  const fragment = location.hash.slice(1);
  return fragment === "daily" ? Object.entries(daily(today())) : [...new URLSearchParams(fragment)];
}

export const qrCode = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
