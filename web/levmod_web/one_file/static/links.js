// What the address says after its #, and the addresses that the page hands out.

import { renderSVG } from "uqr";

const DAILY = { GAME: "mixed", PUZZLES: "2" };
const ROUNDS_A_DAY = 100; // Each round takes the next seed, which must not be tomorrow's.

export const hosted = location.protocol.startsWith("http");

export const today = () => new Date().toISOString().slice(0, 10); // In UTC, as everywhere else.

export const daily = () => ({ SEED: String(today().replaceAll("-", "") * ROUNDS_A_DAY), ...DAILY });

export const addressOf = (fragment) => `${location.href.split("#")[0]}#${fragment}`;

export function fragmentOf(settings) {
  return new URLSearchParams(Object.entries(settings).map(([key, text]) => [key.toLowerCase(), text]));
}

// The [key, text] pairs that the address asks for, unchecked.
export function pairsAsked() {
  const fragment = location.hash.slice(1);
  return fragment === "daily" ? Object.entries(daily()) : [...new URLSearchParams(fragment)];
}

export const qrCode = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
