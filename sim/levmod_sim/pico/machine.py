"""The `machine` module that Blinka expects on a Pico, over simulated pins.

This is the only seam: Blinka and the drivers above it are unpatched.
"""

import os
import sys
from typing import cast

from levmod_sim.pico.rp2040 import Rp2040
from levmod_sim.pico.spi import SpiPort

chip = cast(Rp2040, None)  # The one whose firmware is running. Pico.run() sets it.


def install() -> None:
    """Call before anything imports Blinka."""
    os.environ["BLINKA_FORCEBOARD"] = "RASPBERRY_PI_PICO"
    os.environ["BLINKA_FORCECHIP"] = "RP2040"
    sys.modules["machine"] = sys.modules[__name__]


class Pin:
    """Blinka's subclass replaces __init__, so the defaults are on the class."""

    IN, OUT, OPEN_DRAIN = range(3)
    PULL_UP, PULL_DOWN = True, False

    _mode = IN
    _latch = False

    def __init__(self, id: int) -> None:
        self.id = id

    def init(self, mode: int, pull: bool | None = None) -> None:
        chip.gpio.claim(self.id, self)
        self._mode = mode
        self._apply(pull)

    def value(self, level: int | None = None) -> int | None:
        if level is None:
            return 1 if chip.gpio.read(self.id) else 0
        self._latch = bool(level)
        self._apply(None)
        return None

    def deinit(self) -> None:
        chip.gpio.release(self.id)

    def _apply(self, pull: bool | None) -> None:
        released = self._mode == self.IN or (self._mode == self.OPEN_DRAIN and self._latch)
        chip.gpio.set(self.id, None if released else self._latch, pull)


class I2C:
    def __init__(self, port: int, sda: Pin, scl: Pin, freq: int) -> None:
        self._bus = chip.i2c

    def writeto(self, address: int, data: bytes, stop: bool = True) -> None:
        self._bus.write(address, bytes(data), stop)

    def readfrom_into(self, address: int, buffer: bytearray, stop: bool = True) -> None:
        buffer[:] = self._bus.read(address, len(buffer))


class SPI:
    MSB = 0

    def __init__(self, port: int, sck: Pin, mosi: Pin, miso: Pin, baudrate: int) -> None:
        self._port = SpiPort(chip.clock, chip.gpio, sck.id, mosi.id, miso.id)
        self._port.listeners = chip.spi_listeners
        self.init(baudrate, 0, 0)

    def init(self, baudrate: int, polarity: int, phase: int, **framing: int) -> None:
        self._port.configure(baudrate, polarity, phase)

    def write_readinto(self, data: bytes, buffer: bytearray, **bounds: int | None) -> None:
        buffer[:] = self._port.transfer(bytes(data))


class UART:
    def __init__(self, port: int, baudrate: int, tx: Pin, rx: Pin, **framing: object) -> None:
        self.any = chip.uart.any
