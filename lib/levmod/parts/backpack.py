"""One HT16K33 LED backpack, driven in steps short enough for one pass of the loop.

Commands are from Holtek's HT16K33 datasheet, revision 1.10.
"""

import errno
from struct import pack_into

import busio
from adafruit_bus_device.i2c_device import I2CDevice
from adafruit_ht16k33.ht16k33 import HT16K33
from micropython import const

from levmod import pins

_OSCILLATOR_ON = b"\x21"
_RAM_START = b"\x00"
_RAM_SIZE = const(16)

# A chip that lost power still acknowledges but stays dark, so each is taken through these steps
# again and again. In this order, the rubbish that it wakes up with is never lit.
_WAKE = const(0)
_DRAW = const(1)
_DONE = const(3)  # Step 2 lights it.


class _Driver(HT16K33):
    """The library's subclasses for these displays spend 10 KB of RAM on a font and a marquee."""

    def put(self, offset: int, mask: int) -> None:
        pack_into("<H", self._buffer, offset + 1, mask)  # The driver keeps the RAM one byte along.

    def send(self, start: int, end: int) -> None:
        """Only this much of the RAM, since each byte keeps a digit waiting for 0.1 ms."""
        data = self._buffer[start : end + 1]
        data[0] = start
        with self.i2c_device[0] as device:  # type: ignore[call-arg]
            device.write(data)


class Backpack:
    """Methods that use the bus raise OSError when the chip does not answer."""

    def __init__(self, role: str, wiring: pins.Wiring, brightness: int) -> None:
        self.role = role
        self.wiring = wiring
        self.present = False
        self.dirty = False
        self.refreshing = False
        self._brightness = (brightness - 1) / 15
        self._wanted = [0] * len(wiring.offsets)
        self._step = _DONE
        self._device: I2CDevice
        self._driver: _Driver | None = None
        self._buffered: list[int] = []

    def attach(self, i2c: busio.I2C) -> None:
        self._i2c = i2c
        self._device = I2CDevice(i2c, self.wiring.address, probe=False)
        self._driver = None
        self.refresh()

    def want(self, masks: list[int]) -> None:
        if masks != self._wanted:
            self._wanted = masks
            self.dirty = self.present

    def refresh(self) -> None:
        self._step = _WAKE
        self.refreshing = True

    def lose(self) -> None:
        self.present = self.dirty = self.refreshing = False

    def refresh_step(self) -> None:
        driver = self._driver
        if not driver or self._step == _WAKE:
            self._wake()
        elif self._step == _DRAW:
            self.draw(whole=True)
        else:
            driver.brightness = self._brightness
            driver.blink_rate = 0  # This command also turns the display on.
        self._step += 1
        self.refreshing = self._step != _DONE

    def draw(self, whole: bool = False) -> None:
        driver = self._driver
        assert driver
        offsets, wanted, before = self.wiring.offsets, self._wanted, self._buffered
        start, end = pins.RAM_BYTES, 0
        for cell in range(len(offsets)):
            if wanted[cell] != before[cell]:
                offset = offsets[cell]
                driver.put(offset, wanted[cell])
                start, end = min(start, offset), max(end, offset + 2)
        self._buffered = wanted
        if whole:
            driver.send(0, pins.RAM_BYTES)
        elif end:
            driver.send(start, end)
        self.present = True
        self.dirty = False

    def read(self) -> bytes:
        ram = bytearray(pins.RAM_BYTES)
        with self._device as device:  # type: ignore[call-arg]
            device.write_then_readinto(_RAM_START, ram)
        return bytes(ram)

    def _wake(self) -> None:
        with self._device as device:  # type: ignore[call-arg]
            device.write(_OSCILLATOR_ON)
            if self._driver:
                return
            # The driver's constructor turns the display on, over whatever rubbish is in RAM.
            device.write(bytes(len(_RAM_START) + _RAM_SIZE))
        try:
            self._driver = _Driver(self._i2c, self.wiring.address, False, self._brightness)
        except ValueError:  # Its probe failed: the chip went away just now.
            raise OSError(errno.ENODEV)
        self._buffered = [0] * len(self.wiring.offsets)
