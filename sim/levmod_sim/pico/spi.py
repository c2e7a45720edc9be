"""An SPI port: who answers, and how long a transfer takes."""

from collections.abc import Callable
from typing import NamedTuple

from levmod_sim.pico.clock import MS, US, Clock
from levmod_sim.pico.errors import ElectricalError
from levmod_sim.pico.gpio import Gpio

_OVERHEAD = 40 * US  # Of a call and its share of SPIDevice's locking, measured in an emulator.
_FASTEST_HZ = 10_000_000  # The MCP2515's limit.


class Exchange(NamedTuple):
    """`at_ns` is when it ended."""

    at_ns: int
    sent: bytes
    received: bytes
    hz: int


class SpiDevice:
    """Put one in `gpio.outside`, at the pin that its data comes back on."""

    def __init__(self, sck: int, mosi: int) -> None:
        self.wiring = (sck, mosi)
        self.byte_count = 0

    def __call__(self) -> None:
        """Between transfers it leaves the line alone."""

    def transfer(self, data: bytes) -> bytes:
        raise NotImplementedError


class SpiPort:
    def __init__(self, clock: Clock, gpio: Gpio, sck: int, mosi: int, miso: int) -> None:
        self._clock = clock
        self._hz = 0
        self.listeners: list[Callable[[Exchange], None]] = []
        device = gpio.outside.get(miso)
        wired = isinstance(device, SpiDevice) and device.wiring == (sck, mosi)
        self._device = device if wired else None

    def configure(self, hz: int, polarity: int, phase: int) -> None:
        if hz > _FASTEST_HZ or polarity != phase:
            raise ElectricalError(f"no chip here takes SPI mode {polarity},{phase} at {hz} Hz")
        self._hz = hz

    def transfer(self, data: bytes) -> bytes:
        self._clock.spend(_OVERHEAD + 8 * len(data) * 1000 * MS // self._hz)
        answer = bytes(len(data))
        if isinstance(self._device, SpiDevice):
            self._device.byte_count += len(data)
            answer = self._device.transfer(data)
        for listener in self.listeners:
            listener(Exchange(self._clock.now, data, answer, self._hz))
        return answer
