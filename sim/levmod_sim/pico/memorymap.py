"""memorymap, after ports/raspberrypi/common-hal/memorymap/AddressRange.c.

Of the chip's registers it has only SIO's GPIO_IN, and of that only the bits of the I2C bus.
"""

from levmod_sim.pico.clock import US, Clock
from levmod_sim.pico.i2c import I2CBus

_SIO_BASE = 0xD000_0000
_GPIO_IN = slice(4, 8)
_READ = 23 * US  # Measured in the emulator.


class AddressRange:
    def __init__(self, clock: Clock, bus: I2CBus, *, start: int, length: int) -> None:
        if start != _SIO_BASE or length < _GPIO_IN.stop:
            raise NotImplementedError("the simulator has only GPIO_IN")
        self._clock = clock
        self._bus = bus

    def __getitem__(self, index: int | slice) -> bytearray:
        if not isinstance(index, slice) or (index.start | index.stop) % 4:
            raise RuntimeError("Unable to access unaligned IO register")
        if index != _GPIO_IN:
            raise NotImplementedError("the simulator has only GPIO_IN")
        self._clock.spend(_READ)
        levels = sum(1 << pin for pin in self._bus.wiring if not self._bus.holds_low(pin))
        return bytearray(levels.to_bytes(4, "little"))
