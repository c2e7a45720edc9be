"""One HT16K33 LED backpack, driven in steps short enough for one pass of the loop.

Commands are from Holtek's HT16K33 datasheet, revision 1.10. Adafruit's driver lights a chip before
it has cleared it, always sends the whole RAM, and takes heap that a Pico W cannot spare.
"""

from struct import pack_into

import busio
from micropython import const

from levmod import pins

_OSCILLATOR_ON = const(0x21)
_DISPLAY_ON = const(0x81)
_DIMMING = const(0xE0)  # Plus the duty in sixteenths, less one.
_RAM_SIZE = const(16)

# A chip that lost power still acknowledges but stays dark, so each is taken through these steps
# again and again. In this order, the rubbish that it wakes up with is never lit.
_WAKE = const(0)
_DRAW = const(1)
_DONE = const(3)  # Step 2 lights it.


class Backpack:
    """Methods that use the bus raise OSError when the chip does not answer."""

    def __init__(self, role: str, wiring: pins.Wiring, brightness: int) -> None:
        self.role = role
        self.wiring = wiring
        self.present = False
        self.dirty = False
        self.refreshing = False
        self._brightness = brightness
        self._wanted = self._drawn = [0] * len(wiring.offsets)
        self._buffer = bytearray(1 + _RAM_SIZE)  # Room for an address, then a copy of the RAM.
        self._step = _DONE
        self._address = wiring.address
        self._i2c: busio.I2C

    def attach(self, i2c: busio.I2C) -> None:
        """The bus must be locked already."""
        self._i2c = i2c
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
        if self._step == _WAKE:
            self._command(_OSCILLATOR_ON)
        elif self._step == _DRAW:
            self.draw(whole=True)
        else:
            self._command(_DIMMING + self._brightness - 1)
            self._command(_DISPLAY_ON)
        self._step += 1
        self.refreshing = self._step != _DONE

    def draw(self, whole: bool = False) -> None:
        """Otherwise only what has changed, since each byte keeps a digit waiting for 0.1 ms."""
        offsets, wanted, before = self.wiring.offsets, self._wanted, self._drawn
        start, end = pins.RAM_BYTES, 0
        for cell in range(len(offsets)):
            if wanted[cell] != before[cell]:
                offset = offsets[cell]
                pack_into("<H", self._buffer, 1 + offset, wanted[cell])
                if offset < start:
                    start = offset
                if offset >= end:
                    end = offset + 2
        self._drawn = wanted
        if whole:
            start, end = 0, pins.RAM_BYTES if self.present else _RAM_SIZE
        if end:
            message = self._buffer[start : 1 + end]
            message[0] = start
            self._i2c.writeto(self._address, message)
        self.present = True
        self.dirty = False

    def read(self) -> bytes:
        ram = bytearray(pins.RAM_BYTES)
        self._i2c.writeto_then_readfrom(self._address, b"\x00", ram)
        return bytes(ram)

    def _command(self, command: int) -> None:
        self._i2c.writeto(self._address, bytes([command]))
