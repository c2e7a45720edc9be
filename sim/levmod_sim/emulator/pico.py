"""A Pico whose chip is emulated, with the same pins and ports as a simulated one."""

import base64
import re
from collections.abc import Callable
from random import Random
from typing import Any

from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.link.ports import BAUD
from levmod_sim.emulator import node
from levmod_sim.emulator.i2c import I2cController
from levmod_sim.emulator.pins import AddressListener, Pins
from levmod_sim.pico.circuitpython import Pico
from levmod_sim.pico.clock import MS, SECOND, Clock
from levmod_sim.pico.nvm import PAGE
from levmod_sim.pico.serial_ports import Uart, UsbSerial
from levmod_sim.pico.spi import Exchange, SpiDevice

_TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]")
_END_OF_TRACEBACK = re.compile(r"\w*(Error|Exception)(:|$)")
_UART_BYTE_NS = 10 * SECOND // BAUD


class _Port:
    """The host's end of a serial port. `backlog` is what the emulator has yet to deliver."""

    def __init__(self, clock: Clock) -> None:
        self.unsent = bytearray()
        self.received = bytearray()
        self.backlog = 0
        self.connected = False
        self.on_host_write: Callable[[bytes], None] = lambda data: None
        self.on_host_read: Callable[[bytes], None] = lambda data: None

    @property
    def in_waiting(self) -> int:
        return len(self.unsent) + self.backlog

    def host_write(self, data: bytes) -> None:
        self.unsent += data
        self.on_host_write(data)

    def host_read(self) -> bytes:
        data, self.received = bytes(self.received), bytearray()
        self.on_host_read(data)
        return data

    def take_unsent(self) -> list[int]:
        data, self.unsent = list(self.unsent), bytearray()
        return data


class _Usb(_Port, UsbSerial):
    pass


class _Uart(_Port, Uart):
    """The emulator times the bytes. Listeners are told of them at the link's speed."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.listeners = []
        self._clock = clock
        self._free_at = 0

    def host_write(self, data: bytes) -> None:
        super().host_write(data)
        for byte in data:
            self._free_at = max(self._free_at, self._clock.now) + _UART_BYTE_NS
            self._tell("RX", self._free_at, byte)

    def receive(self, byte: int) -> None:
        self.received.append(byte)
        self._tell("TX", self._clock.now, byte)

    def _tell(self, name: str, end: int, byte: int) -> None:
        for listener in self.listeners:
            listener(name, end, byte, _UART_BYTE_NS)


class EmulatedPico(Pico):
    """`flash` outlasts the power. `spare_call_stack` is the least since power-on, in bytes."""

    gpio: Pins
    usb: _Usb
    uart: _Uart

    def __init__(
        self, flash: bytearray, drive: Drive, clock: Clock, rng: Random, sda: int, scl: int
    ) -> None:
        super().__init__(drive, clock, rng, sda, scl)
        self.flash = flash
        self._nvm_span = range(0)
        self.spare_call_stack: int | None = None
        self.gpio = Pins(clock, pulled_up=(sda, scl))
        self.usb, self.uart = _Usb(clock), _Uart(clock)
        AddressListener(self.gpio, sda, scl, lambda address: bool(self.i2c.answering(address)))
        self.gpio.outside[scl] = lambda: False if self.i2c.holds_low(scl) else None
        i2c = I2cController(self.i2c, clock)
        self._installation = node.find()
        self._process: node.Process | None = None
        self.keyboard = _Port(clock)  # Of the computer that shows the console.
        self._unfinished_line = b""
        self._handlers: dict[str, Callable[..., object]] = {
            "console": self._hear_console,
            "done": self._note_figures,
            "fed": self._fed,
            "flash": self._keep_flash,
            "i2c_read": i2c.read,
            "i2c_start": i2c.start,
            "i2c_stop": i2c.stop,
            "i2c_write": i2c.write,
            "levels": self.gpio.levels,
            "pin": self.gpio.follow,
            "spi": self._spi,
            "tone": self.pwm.sound,
            "uart": self.uart.receive,
            "usb": lambda data: self.usb.received.extend(data),
            "watchdog_reset": self._refuse_reset,
        }

    def place_nvm(self, start: int) -> None:
        """From now on, `nvm` shows that part of the flash, and counts the writes to it."""
        self._nvm_span = range(start, start + len(self.nvm))
        self.nvm.data = memoryview(self.flash)[start : self._nvm_span.stop]

    def power_on(self) -> None:
        self.power_off()
        self.powered, self.crash = True, None
        self.booted_at, self.passes = self.clock.now, 0
        self._process = node.Process(self._installation)
        self._converse(
            {
                "bootrom": self._installation.bootrom,
                "flash": base64.b64encode(self.flash).decode(),
                "seed": self.rng.getrandbits(31),
                "stretch": self.clock.stretch,
            }
        )

    def power_off(self) -> None:
        if self._process:
            self._process.close()
        self._process, self.powered = None, False
        for pin in range(len(self.gpio.driven)):
            self.gpio.follow(pin, "down")

    def _advance(self, ms: float) -> None:
        """It ends a little late if the chip is in the middle of a byte, or of writing its flash."""
        if not self._process:
            self.clock.now += int(ms * MS)
            return
        self._converse(
            {
                "until": self.clock.now - self.booted_at + int(ms * MS),
                "steady_from": self.gpio.steady_from() - self.booted_at,
                "watched": list(self.gpio.watchers),
                "usb_open": self.usb.connected,
                "usb": self.usb.take_unsent(),
                "uart": self.uart.take_unsent(),
                "console": self.keyboard.take_unsent(),
            }
        )

    def save(self, name: str, data: bytes) -> None:
        raise NotImplementedError("nothing can be saved to an emulated board's drive")

    def _converse(self, message: Any) -> None:
        """Send an order, and play the parts around the chip until it has been carried out."""
        assert self._process
        kind = ""
        while kind != "done":
            for ns, kind, *details in self._process.exchange(message):
                self.clock.now = self.booted_at + ns
                message = self._handlers[kind](*details)

    def _note_figures(self, backlog: int, spare_call_stack: int | None) -> None:
        self.usb.backlog = backlog
        self.spare_call_stack = spare_call_stack

    def _hear_console(self, data: list[int]) -> None:
        *lines, self._unfinished_line = (self._unfinished_line + bytes(data)).split(b"\r\n")
        for raw in lines:
            line = _TERMINAL_CODES.sub("", raw.decode(errors="replace"))
            self._print(line)
            if _END_OF_TRACEBACK.match(line):
                self.crash = DeviceError(line)

    def _keep_flash(self, start: int, data: list[int], erased: bool) -> None:
        self.flash[start : start + len(data)] = data
        if start in self._nvm_span:
            self.nvm.erases += erased
            self.nvm.programs += 0 if erased else len(data) // PAGE

    def _refuse_reset(self) -> None:
        self.power_off()
        raise DeviceError("the board reset itself, as its watchdog does when the firmware hangs")

    def _spi(self, byte: int, hz: float) -> int:
        sent = bytes([byte])
        parts = [part for part in self.gpio.outside.values() if isinstance(part, SpiDevice)]
        answer = parts[0].transfer(sent) if parts else b"\0"
        for listener in self.spi_listeners:
            listener(Exchange(self.clock.now, sent, answer, round(hz)))
        return answer[0]
