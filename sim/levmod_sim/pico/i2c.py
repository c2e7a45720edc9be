"""The I2C bus: who answers, how long a transfer takes, and how it can fail."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from levmod_sim.pico.clock import MS, US, Clock
from levmod_sim.pico.gpio import Gpio

_ENODEV = 19
_ETIMEDOUT = 116
_TIMEOUT = 1000 * MS
_OVERHEAD = 60 * US  # With this, 17 bytes at 100 kHz take the 1.7 ms that show() does.


class Chip(Protocol):
    address: int
    powered: bool

    def write(self, data: bytes) -> None: ...

    def read(self, count: int) -> bytes: ...


class Transfer(NamedTuple):
    """`at_ns` is when it ended. With no `stop`, the next begins with a repeated start."""

    at_ns: int
    address: int
    read: bool
    data: bytes
    acknowledged: bool
    hz: int
    stop: bool


class I2CBus:
    """`byte_count` includes address bytes, and `stalls` counts transfers that timed out."""

    def __init__(self, clock: Clock, gpio: Gpio, sda: int, scl: int) -> None:
        self._clock = clock
        self.wiring = (sda, scl)
        self._hz = 0
        self._clocks_to_free: float = 0
        self.chips: list[Chip] = []
        self.pull_ups = True
        self.log: deque[Transfer] = deque(maxlen=256)
        self.listeners: list[Callable[[Transfer], None]] = []
        self.byte_count = 0
        self.stalls = 0
        gpio.outside[sda] = lambda: False if self._clocks_to_free else None
        gpio.watchers[scl] = self._count_clock

    def jam(self, clocks: float = math.inf) -> None:
        """Hold the lines low, or with a count only SDA, until it has had that many clocks.

        0 frees the bus.
        """
        self._clock.disturb()
        self._clocks_to_free = clocks

    def holds_low(self, pin: int) -> bool:
        """Whether a fault keeps this pin of the bus down."""
        if self._holding_sda():
            return pin == self.wiring[0]
        return pin in self.wiring and not self._idle_high()

    def note(self, transfer: Transfer) -> None:
        self.log.append(transfer)
        for listener in self.listeners:
            listener(transfer)

    def open(self, sda: int, scl: int, hz: int) -> None:
        if (sda, scl) != self.wiring or not self._idle_high():
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._hz = hz

    def probe(self, address: int) -> bool:
        """An empty write, which the board bit-bangs: shared-module/bitbangio/I2C.c."""
        if self._holding_sda():
            return True  # It looks like an acknowledgement.
        try:
            self.write(address, b"")
        except OSError as error:
            if error.errno == _ETIMEDOUT:
                raise TimeoutError("timeout too long") from None
            return False
        return True

    def write(self, address: int, data: bytes, stop: bool = True) -> None:
        for chip in self._transfer(address, False, data):
            chip.write(data)
        self.note(Transfer(self._clock.now, address, False, data, True, self._hz, stop))

    def read(self, address: int, count: int) -> bytes:
        answer = bytes([0xFF] * count)
        for chip in self._transfer(address, True, answer):  # Two on one address make a wired AND.
            answer = bytes(a & b for a, b in zip(answer, chip.read(count), strict=True))
        self.note(Transfer(self._clock.now, address, True, answer, True, self._hz, True))
        return answer

    def _transfer(self, address: int, read: bool, data: bytes) -> list[Chip]:
        self._require_free()
        count = 1 + (len(data) if self.answering(address) else 0)
        self.byte_count += count
        self._clock.spend(_OVERHEAD + (9 * count + 2) * 1000 * MS // self._hz)
        self._require_free()
        chips = self.answering(address)  # It may have been unplugged meanwhile.
        if not chips:
            self.note(Transfer(self._clock.now, address, read, b"", False, self._hz, True))
            raise OSError(_ENODEV, "ENODEV")
        return chips

    def _require_free(self) -> None:
        if self._holding_sda():
            raise OSError(_ENODEV, "ENODEV")  # How the RP2040 reports lost arbitration.
        if not self._idle_high():
            self.stalls += 1
            self._clock.spend(_TIMEOUT)
            raise OSError(_ETIMEDOUT, "ETIMEDOUT")

    def answering(self, address: int) -> list[Chip]:
        return [chip for chip in self.chips if chip.powered and chip.address == address]

    def _holding_sda(self) -> bool:
        return self.pull_ups and 0 < self._clocks_to_free < math.inf

    def _idle_high(self) -> bool:
        return self.pull_ups and not self._clocks_to_free

    def _count_clock(self, level: bool | None) -> None:
        if level is False and self._clocks_to_free:
            self._clocks_to_free -= 1
