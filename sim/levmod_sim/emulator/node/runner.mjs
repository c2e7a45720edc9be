// Runs the core, and moves the clock on without it whenever the program is only waiting.
import { after } from "./gaps.mjs";

const TIMER = 0x40054;
const TIMERAWL = 0x28;
const INSTRUCTIONS_A_TICK = 16;

// A program that reads the timer so often, so soon after each other, is polling it.
const POLLS = 6;
const POLL_CYCLES = 1500;

// A wait by polling may end this late. CircuitPython reads the timer twice while it sets an alarm
// for 977 microseconds ahead, and sleeps for ever if that moment has passed meanwhile.
const LONGEST_LEAP_NS = { exact: 20e3, stretched: 250e3 };
const LONGEST_REST_NS = 50e6;

export class Runner {
  #chip;
  #stretch;
  #until = 0;
  #polls = 0;
  #polledAtCycle = 0;
  #pollingSince = 0;
  #slept = false;
  #spoke = false;
  #disturbedAt = 0;
  #restUntil = 0;

  constructor(chip, stretch) {
    this.#chip = chip;
    this.#stretch = stretch;
    after(chip.peripherals[TIMER], "readUint32", (offset) => {
      if (offset === TIMERAWL) this.#notePoll();
    });
  }

  // The program did something besides reading the timer.
  noteWork() {
    this.#polls = 0;
  }

  // It used a bus or a port, so it may have more to say.
  noteOutput() {
    this.#spoke = true;
  }

  // Something outside has changed.
  disturb() {
    this.#disturbedAt = this.#restUntil = this.#chip.clock.nanos;
  }

  // Passes of the firmware's loop are dear to emulate. If the clock may stretch, the core rests
  // after an idle one, and the longer nothing has happened, the longer it rests.
  notePass() {
    const now = this.#chip.clock.nanos;
    if (this.#stretch && this.#slept && !this.#spoke) {
      this.#restUntil = now + Math.min((now - this.#disturbedAt) / 4, LONGEST_REST_NS);
    }
    this.#slept = this.#spoke = false;
  }

  runUntil(ns) {
    const chip = this.#chip;
    const { core, clock } = chip;
    this.#until = ns;
    while (clock.nanos < ns) {
      if (clock.nanos < this.#restUntil) {
        this.#leap(this.#restUntil - clock.nanos);
        continue;
      }
      // rp2040js's WFI would sleep through an interrupt that is already pending.
      if (core.waiting && !core.checkForInterrupts()) {
        this.noteWork();
        this.#slept = true;
        this.#leap(Infinity);
        continue;
      }
      core.waiting = false;
      let cycles = 0;
      for (let n = 0; n < INSTRUCTIONS_A_TICK && !core.waiting; n++) {
        cycles += core.executeInstruction();
      }
      clock.tick(((cycles + chip.stalledCycles) * 1e9) / chip.clkSys);
      chip.stalledCycles = 0;
    }
  }

  #notePoll() {
    const { core, clock } = this.#chip;
    if (core.cycles - this.#polledAtCycle > POLL_CYCLES) this.#polls = 0;
    this.#polledAtCycle = core.cycles;
    if (this.#polls++ === 0) this.#pollingSince = clock.nanos;
    // No further than it has waited already, so that a short wait stays short.
    if (this.#polls > POLLS) {
      this.#slept = true;
      const longest = LONGEST_LEAP_NS[this.#stretch ? "stretched" : "exact"];
      this.#leap(Math.min(clock.nanos - this.#pollingSince, longest));
    }
  }

  // Stops at the next event, which the program may be waiting for.
  #leap(ns) {
    const { clock } = this.#chip;
    const toAlarm = clock.nextAlarm ? clock.nanosToNextAlarm : Infinity;
    clock.tick(Math.max(0, Math.min(ns, toAlarm, this.#until - clock.nanos)));
  }
}
