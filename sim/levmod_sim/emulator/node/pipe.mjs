// The line to Python, which owns every part outside the chip. Each message is one line of JSON.
// Both ends block, so emulated time stands still while Python thinks.
import { readSync, writeSync } from "node:fs";

const NEWLINE = 10;
const chunk = Buffer.alloc(1 << 16);
let unsent = [];

// Python sends one line and then waits, so a read never runs on into the next.
export function receive() {
  let line = "";
  for (;;) {
    const count = readSync(0, chunk);
    if (count === 0) process.exit();
    line += chunk.toString("latin1", 0, count);
    if (chunk[count - 1] === NEWLINE) return JSON.parse(line);
  }
}

// For what needs no answer. It goes with the next question.
export function tell(message) {
  unsent.push(message);
}

export function ask(message) {
  const line = Buffer.from(JSON.stringify([...unsent, message]) + "\n");
  unsent = [];
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
  return receive();
}
