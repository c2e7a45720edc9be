// Joins the chip's pins and buses to Python's parts. `bench` has the pipe's tell and ask, and the
// runner's disturb.
import { after } from "./gaps.mjs";
import { GPIOPinState } from "./library.mjs";

const I2C_BYTE_BITS = 9;
const I2C_TX_EMPTY = 1 << 4;
const FUNCTION_PWM = 4;
const PWM = { SLICE_BYTES: 0x14, DIV: 0x04, CC: 0x0c, TOP: 0x10 };
const UART_BYTE_BITS = 10;
const UART_FIFO = 32;
const UARTFR = { RXFE: 1 << 4, TXFF: 1 << 5, TXFE: 1 << 7 };

const DRIVES = {
  [GPIOPinState.Low]: "low",
  [GPIOPinState.High]: "high",
  [GPIOPinState.InputPullUp]: "up",
  [GPIOPinState.InputPullDown]: "down",
};

// Asking Python is slow, so the levels that it gives for each state of the pins are remembered.
// Returns a function to call with Python's news: the time from which nothing outside moves by
// itself, and the pins that a part reacts to.
export function wirePins(chip, bench) {
  const states = chip.gpio.map((pin) => pin.value);
  const remembered = new Map();
  let outside = { steadyFrom: 0, watched: [] };
  for (const pin of chip.gpio) {
    pin.addListener((state) => {
      states[pin.index] = state;
      if (outside.watched.includes(pin.index)) remembered.clear();
      bench.tell("pin", pin.index, DRIVES[state] ?? "free");
    });
  }
  Object.defineProperty(chip, "gpioValues", {
    get() {
      if (chip.clock.nanos < outside.steadyFrom) return bench.ask("levels");
      const key = String.fromCharCode(...states);
      if (!remembered.has(key)) remembered.set(key, bench.ask("levels"));
      return remembered.get(key);
    },
  });
  return (steadyFrom, watched) => {
    if (steadyFrom !== outside.steadyFrom) remembered.clear();
    outside = { steadyFrom, watched };
  };
}

// Tells each pin's pitch. CircuitPython writes the duty cycle last, also after a new frequency.
export function wirePwm(chip, bench) {
  after(chip.pwm, "writeUint32", (offset, levels) => {
    const slice = (offset - PWM.CC) / PWM.SLICE_BYTES;
    for (const { index, functionSelect } of chip.gpio) {
      if (functionSelect !== FUNCTION_PWM || (index >> 1) % 8 !== slice) continue;
      const read = (register) => chip.pwm.readUint32(offset - PWM.CC + register);
      const [divider, counts] = [read(PWM.DIV) / 16, read(PWM.TOP) + 1];
      const level = (levels >>> (16 * (index & 1))) & 0xffff;
      const sounding = level > 0 && level < counts;
      bench.tell("tone", index, sounding ? Math.round(chip.clkSys / divider / counts) : 0);
    }
  });
}

// The SDK waits for each byte of I2C and SPI, so its time passes at once instead of being polled.
export function wireI2c(chip, bus, bench) {
  const hz = () => chip.clkSys / (bus.sclHighPeriod + bus.sclLowPeriod);
  const pass = (bits) => chip.clock.tick((bits * 1e9) / hz());
  let written = [];
  const deliver = () => {
    if (written.length) bench.tell("i2c_write", written);
    written = [];
  };
  bus.onConnect = (address) => {
    deliver();
    pass(I2C_BYTE_BITS);
    bus.completeConnect(bench.ask("i2c_start", address, hz()));
  };
  bus.onWriteByte = (byte) => {
    written.push(byte);
    pass(I2C_BYTE_BITS);
    bus.completeWrite(true);
  };
  bus.onReadByte = () => {
    pass(I2C_BYTE_BITS);
    bus.completeRead(bench.ask("i2c_read"));
  };
  bus.onStop = () => {
    pass(1);
    deliver();
    bench.tell("i2c_stop");
    // An address that nobody answers empties the FIFO, and rp2040js does not say so.
    if (bus.txFIFO.empty) bus.setInterrupts(I2C_TX_EMPTY);
    bus.completeStop();
  };
}

export function wireSpi(chip, bus, bench) {
  bus.onTransmit = (byte) => {
    chip.clock.tick(8e9 / bus.clockFrequency);
    bus.completeTransmit(bench.ask("spi", byte, bus.clockFrequency));
  };
}

// Bytes take their time in both directions. Returns a function that sends some to the chip.
export function wireUart(chip, uart, bench) {
  const { clock } = chip;
  const byteNs = () => (UART_BYTE_BITS * 1e9) / uart.baudRate;
  const freeAt = { tx: 0, rx: 0 };
  const carry = (line, arrive) => {
    freeAt[line] = Math.max(freeAt[line], clock.nanos) + byteNs();
    clock.createAlarm(arrive).schedule(freeAt[line] - clock.nanos);
  };
  uart.onByte = (byte) => carry("tx", () => bench.tell("uart", byte));
  Object.defineProperty(uart, "flags", {
    get() {
      const waiting = (freeAt.tx - clock.nanos) / byteNs();
      const rx = uart.rxFIFO.empty ? UARTFR.RXFE : 0;
      if (waiting > UART_FIFO) return rx | UARTFR.TXFF;
      return waiting > 0 ? rx : rx | UARTFR.TXFE;
    },
  });
  const receive = (byte) => {
    uart.feedByte(byte);
    bench.disturb();
  };
  return (bytes) => {
    if (!uart.enabled) return;
    for (const byte of bytes) carry("rx", () => receive(byte));
  };
}
