// rp2040js's chip, with the flash cache that it lacks, and an eye on the interpreter's call stack.
import { RP2040 } from "./library.mjs";

// The top byte of an address.
const FLASH = 0x10;
const RAM = 0x20;
const OFFSET = 0xffffff;

// RP2040 datasheet, 2.6.3: 16 KB in two ways, with lines of 8 bytes.
const LINE_BITS = 3;
const SETS = 1024;
// A miss is a quad read of one line: 28 clocks of the flash, which runs at a quarter of 125 MHz.
const MISS_CYCLES = 112;

const CALL_STACK_SIZES = [1536, 2048]; // CircuitPython 9's and 10's.

export class CachedChip extends RP2040 {
  stalledCycles = 0;
  #newer = new Int32Array(SETS).fill(-1);
  #older = new Int32Array(SETS).fill(-1);
  #ramWords = new Int32Array(this.sram.buffer);
  #stackPointerAt = -1;
  #stackEnd = 0;
  #stackPeak = 0;

  flushCache() {
    this.#newer.fill(-1);
    this.#older.fill(-1);
  }

  // MicroPython keeps the start, end and top of its call stack in three words (py/mpstate.h).
  findCallStack() {
    const words = this.#ramWords;
    const at = words.findIndex(
      (start, i) =>
        start >> 24 === RAM &&
        CALL_STACK_SIZES.includes(words[i + 1] - start) &&
        start <= words[i + 2] &&
        words[i + 2] <= words[i + 1],
    );
    if (at >= 0) this.#stackPointerAt = at + 2;
  }

  // The fewest bytes that the call stack has had to spare.
  get spareCallStack() {
    return this.#stackEnd ? this.#stackEnd - this.#stackPeak : null;
  }

  readUint8(address) {
    if (address >>> 24 === FLASH) this.#fetch(address);
    return super.readUint8(address);
  }

  readUint16(address) {
    if (address >>> 24 !== FLASH) return super.readUint16(address);
    this.#fetch(address);
    return this.flash16[(address & OFFSET) >> 1];
  }

  readUint32(address) {
    if (address >>> 24 === FLASH) this.#fetch(address);
    return super.readUint32(address);
  }

  writeUint32(address, value) {
    if (address >>> 24 !== RAM) return super.writeUint32(address, value);
    const at = (address & OFFSET) >> 2;
    this.#ramWords[at] = value;
    if (at === this.#stackPointerAt) this.#noteCallStack(value | 0, this.#ramWords[at - 1]);
  }

  #noteCallStack(top, end) {
    if (!this.#stackEnd || end - top < this.spareCallStack) {
      this.#stackEnd = end;
      this.#stackPeak = top;
    }
  }

  #fetch(address) {
    const line = (address & OFFSET) >> LINE_BITS;
    const set = line & (SETS - 1);
    if (this.#newer[set] === line) return;
    if (this.#older[set] !== line) this.stalledCycles += MISS_CYCLES;
    this.#older[set] = this.#newer[set];
    this.#newer[set] = line;
  }
}
