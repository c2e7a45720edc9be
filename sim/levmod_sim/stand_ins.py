"""CircuitPython's built-in modules, for MicroPython's wasm build: in the tests and in the page.

The chips are outside, behind ask(). What is here counts against the heap and the call stack that
the tests measure, where the board's C would not, so it is kept small.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TICKS_MAX = (1 << 29) - 1
_FIRST_WRAP_MS = 65_536
_NVM_BYTES = 4096


class Outside:
    """Where the Pico meets the rest. `low` and `high` have a bit for each GP number."""

    ticks = TICKS_MAX + 1 - _FIRST_WRAP_MS
    switches: "Any" = ()  # Pairs of pins that keys are joining.
    low = 0  # Pulled down from outside.
    high = 0  # Driven by the firmware.
    lines: "Any" = [None] * 30


ask: "Callable[..., bytes]"  # A transfer: ask(kind, number, data) gives the reply.


def _ignore(_: object = None) -> None:
    pass


def _claim(pin: int, owner: object) -> None:
    if Outside.lines[pin]:
        raise ValueError(f"GP{pin} in use")
    Outside.lines[pin] = owner


class DigitalInOut:
    def __init__(self, pin: int) -> None:
        _claim(pin, self)
        self._pin = pin
        self.direction = "input"
        self.pull: str | None = None

    def switch_to_input(self, pull: str | None = None) -> None:
        self.direction = "input"
        self.pull = pull

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = "output"
        self.value = value

    def deinit(self) -> None:
        Outside.lines[self._pin] = None

    @property
    def value(self) -> bool:
        pin = self._pin
        if self.direction == "output":
            return bool(Outside.high >> pin & 1)
        for pair in Outside.switches:
            other = pair[0] + pair[1] - pin
            if pin in pair and Outside.lines[other].direction == "output":
                return bool(Outside.high >> other & 1)
        assert self.pull == "up", "a floating input"
        return not Outside.low >> pin & 1

    @value.setter
    def value(self, value: bool) -> None:
        if self.direction != "output":
            raise AttributeError("Cannot set value when direction is input.")
        Outside.high = Outside.high & ~(1 << self._pin) | bool(value) << self._pin


class PWMOut:
    def __init__(
        self,
        pin: int,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        _claim(pin, self)
        self.frequency = frequency
        self.duty_cycle = duty_cycle


class Bus:
    def __init__(self, *pins: int, frequency: int | None = None) -> None:
        for pin in pins:
            _claim(pin, self)
        self._pins = pins

    def deinit(self) -> None:
        for pin in self._pins:
            Outside.lines[pin] = None


class I2C(Bus):
    def try_lock(self) -> bool:
        return True

    def writeto(self, address: int, data: bytes) -> None:
        if not ask("i2c_write", address, data):
            raise OSError(19)

    def writeto_then_readfrom(self, address: int, data: bytes, buffer: bytearray) -> None:
        self.writeto(address, data)
        buffer[:] = ask("i2c_read", address, bytes([len(buffer)]))


class Port:
    connected = True

    def __init__(self, name: str) -> None:
        self._name = name
        self.timeout: float | None = None
        self.write_timeout = None
        self.reset_input_buffer()

    def reset_input_buffer(self) -> None:
        self._waiting = b""
        self.in_waiting = 0

    def receive(self, data: bytes) -> None:
        self._waiting += data
        self.in_waiting = len(self._waiting)

    def read(self, count: int) -> bytes:
        assert self.timeout == 0, "a read that would wait"
        data, self._waiting = self._waiting[:count], self._waiting[count:]
        self.in_waiting = len(self._waiting)
        return data

    def write(self, data: bytes) -> int:
        ask(self._name, 0, data)
        return len(data)


USB = Port("usb")


class Nvm:
    """It starts blank, and takes its room only once it is written to."""

    def __init__(self) -> None:
        self._written = bytearray()

    def __len__(self) -> int:
        return _NVM_BYTES

    def __getitem__(self, index: "Any") -> "Any":
        if self._written:
            return self._written[index]
        span = range(_NVM_BYTES)[index]
        return 0xFF if isinstance(span, int) else bytearray(b"\xff" * len(span))

    def __setitem__(self, index: "Any", value: "Any") -> None:
        self._written = self._written or self[:]
        self._written[index] = value


def _enable_usb(*, console: bool = True, data: bool = False) -> None:
    sys.modules["usb_cdc"].data = USB if data else None  # type: ignore[attr-defined]


def _reload() -> None:
    raise SystemExit("reload")


def _names(**names: object) -> "Any":
    return type("names", (), names)


def install(owner: "Callable[..., bytes]") -> None:
    """`owner` answers ask(). There is no SPI or UART, since the page has no bigger bomb."""
    global ask
    ask = owner
    modules = {
        "busio": _names(I2C=I2C),
        "digitalio": _names(
            DigitalInOut=DigitalInOut,
            Direction=_names(INPUT="input", OUTPUT="output"),
            Pull=_names(UP="up", DOWN="down"),
        ),
        "memorymap": _names(AddressRange=lambda start, length: b"\xff" * length),  # A free bus.
        "microcontroller": _names(
            ResetReason=_names(POWER_ON="power on", WATCHDOG="watchdog"),
            # GPIO0 and the rest, whose names the board has in its ROM.
            pin=_names(__getattr__=lambda self, name: int(name[len("GPIO") :]))(),
            cpu=_names(reset_reason="power on"),
            nvm=Nvm(),
            watchdog=_names(feed=_ignore, mode=None, timeout=0),
        ),
        "os": _names(stat=os.stat, urandom=lambda count: ask("urandom", count)),
        "pwmio": _names(PWMOut=PWMOut),
        "supervisor": _names(
            RunReason=_names(STARTUP="startup"),
            runtime=_names(autoreload=True, run_reason="startup"),
            reload=_reload,
            ticks_ms=lambda: Outside.ticks,
        ),
        "time": _names(sleep=_ignore),
        "usb_cdc": _names(enable=_enable_usb, data=None),
        "watchdog": _names(WatchDogMode=_names(RESET="reset")),
    }
    sys.modules.update(modules)
