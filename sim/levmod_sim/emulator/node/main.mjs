// One RP2040, from power-on until Python closes the pipe. ../pico.py is the other end.
import { after, fillGaps } from "./gaps.mjs";
import { CachedChip } from "./memory.mjs";
import * as pipe from "./pipe.mjs";
import { Runner } from "./runner.mjs";
import { UsbHost } from "./usb.mjs";
import { wireI2c, wirePins, wirePwm, wireSpi, wireUart } from "./wiring.mjs";

const FLASH_START = 0x10000000;
const WATCHDOG = 0x40058;
const WATCHDOG_LOAD = 0x04;
const OUTPUTS = ["i2c_write", "i2c_read", "spi", "uart", "usb"];

const setup = pipe.receive();
const chip = new CachedChip();
const { clock } = chip;
chip.loadBootrom(Uint32Array.from(setup.bootrom));
chip.flash.set(Buffer.from(setup.flash, "base64"));

const runner = new Runner(chip, setup.stretch);
function stamped(kind, details) {
  runner.noteWork();
  if (OUTPUTS.includes(kind)) runner.noteOutput();
  return [Math.round(clock.nanos), kind, ...details];
}
const bench = {
  tell: (kind, ...details) => pipe.tell(stamped(kind, details)),
  ask: (kind, ...details) => pipe.ask(stamped(kind, details)),
  disturb: () => runner.disturb(),
};

fillGaps(chip, setup.seed, (at, bytes, erased) => bench.tell("flash", at, [...bytes], erased));
const noteOutside = wirePins(chip, bench);
wirePwm(chip, bench);
for (const bus of chip.i2c) wireI2c(chip, bus, bench);
for (const bus of chip.spi) wireSpi(chip, bus, bench);
const uartSenders = chip.uart.map((uart) => wireUart(chip, uart, bench));
// USB starts between boot.py and code.py, when the interpreter has had a call stack.
const usb = new UsbHost(chip, bench, () => chip.findCallStack());

const watchdog = chip.peripherals[WATCHDOG];
watchdog.onWatchdogTrigger = () => bench.ask("watchdog_reset");
after(watchdog, "writeUint32", (offset) => {
  if (offset !== WATCHDOG_LOAD) return;
  bench.tell("fed");
  runner.notePass();
});

chip.core.PC = FLASH_START;
for (;;) {
  const order = bench.ask("done", usb.backlog, chip.spareCallStack);
  if (clock.nanos < order.steady_from || order.usb.length || usb.backlog) runner.disturb();
  noteOutside(order.steady_from, order.watched);
  usb.useLink(order.usb_open, order.usb);
  usb.typeAtConsole(order.console);
  for (const send of uartSenders) send(order.uart);
  runner.runUntil(order.until);
}
