// What CircuitPython needs of an RP2040 and rp2040js leaves out. Names are the datasheet's.

// rp2040js files a peripheral under its base address without the last three digits.
const RESETS = 0x4000c;
const ROSC = 0x40060;
const VREG_AND_CHIP_RESET = 0x40064;

const RANDOMBIT = 0x1c;
const CHIP_RESET = 0x08;
const HAD_POR = 1 << 8;
const VREG_IN_REGULATION = 0x10b1;
const PIO_FDEBUG = 0x08;
const ALL_SET = 0xffffffff;
const QSPI_SS = 1;

const RESET_I2C0 = 3;
const RESET_SPI0 = 16;
const RESET_UART0 = 22;
const UART_TXE_RXE = 0x300;

const FUNCTION_TABLE = 0x14;
const UDF = 0xde00;
const SECTOR_ERASE_NS = 45e6; // For 4 KB, and for a page of 256 bytes: a W25Q16JV's typical times.
const PAGE_PROGRAM_NS = 0.4e6;
const RAM_START = 0x20000000;

// Calls `listener` with the arguments of each call of a method, once that has returned.
export function after(object, method, listener) {
  const original = object[method].bind(object);
  object[method] = (offset, value) => {
    const result = original(offset, value);
    listener(offset, value);
    return result;
  };
}

export function fillGaps(chip, seed, onFlashWritten) {
  const { peripherals } = chip;
  chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
  peripherals[VREG_AND_CHIP_RESET].readUint32 = (offset) =>
    offset === CHIP_RESET ? HAD_POR : VREG_IN_REGULATION;
  const randomBit = noise(seed);
  peripherals[ROSC].readUint32 = (offset) => (offset === RANDOMBIT ? randomBit() : ALL_SET);
  Object.defineProperty(chip.qspi[QSPI_SS], "inputValue", { value: true }); // BOOTSEL is up.
  after(peripherals[RESETS], "writeUint32", (offset, held) => {
    if (offset === 0) resetControllers(chip, held);
  });
  removeRadio(chip);
  replaceFlashFunctions(chip, onFlashWritten);
}

// Marsaglia's xorshift, so that a seed repeats a run.
function noise(seed) {
  let state = seed | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state & 1;
  };
}

// CircuitPython takes a controller that is enabled to be in use, and frees it by a reset.
function resetControllers(chip, held) {
  for (const n of [0, 1]) {
    const isHeld = (first) => held & (1 << (first + n));
    if (isHeld(RESET_I2C0)) chip.i2c[n].enable = 0;
    if (isHeld(RESET_SPI0)) chip.spi[n].control1 = 0;
    if (isHeld(RESET_UART0)) {
      chip.uart[n].ctrlRegister = UART_TXE_RXE;
      chip.uart[n].interruptMask = 0;
    }
  }
}

// Only a Pico W's radio uses PIO and DMA. Each transfer now ends at once with nothing heard, and
// CircuitPython carries on without the radio.
function removeRadio(chip) {
  for (const block of [chip.dma, ...chip.pio]) {
    block.readUint32 = (offset) => (offset === PIO_FDEBUG ? ALL_SET : 0);
    block.writeUint32 = () => {};
  }
}

// There is no flash chip to talk to, so each of the boot ROM's flash functions (datasheet,
// 2.8.3.1.3) begins with an undefined instruction, whose number says which of these to run instead.
function replaceFlashFunctions(chip, onWritten) {
  const { core, clock, flash } = chip;
  const nothing = () => {};
  const functions = {
    IF: nothing,
    EX: nothing,
    CX: nothing,
    FC: () => chip.flushCache(),
    RE(start, count) {
      flash.fill(0xff, start, start + count);
      clock.tick((SECTOR_ERASE_NS * count) / 4096);
      onWritten(start, flash.subarray(start, start + count), true);
    },
    RP(start, source, count) {
      for (let i = 0; i < count; i++) flash[start + i] &= chip.sram[source - RAM_START + i];
      clock.tick((PAGE_PROGRAM_NS * count) / 256);
      onWritten(start, flash.subarray(start, start + count), false);
    },
  };
  const codes = Object.keys(functions);
  const rom = Buffer.from(chip.bootrom.buffer);
  for (let entry = rom.readUInt16LE(FUNCTION_TABLE); rom[entry]; entry += 4) {
    const number = codes.indexOf(rom.toString("latin1", entry, entry + 2));
    const address = rom.readUInt16LE(entry + 2) & ~1;
    if (number >= 0) rom.writeUInt16LE(UDF + 1 + number, address);
  }
  chip.onBreak = (number) => {
    const replacement = functions[codes[number - 1]];
    if (!replacement) throw new Error(`CircuitPython halted at 0x${core.PC.toString(16)}`);
    replacement(...core.registers);
    core.PC = core.LR & ~1;
  };
}
