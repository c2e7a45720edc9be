"""What joins a simulated Pico to a ktane-hw bomb: the CAN chip on SPI, and READY and ENABLE."""

from collections.abc import Mapping

from levmod_sim.parts.mcp2515 import MCP2515
from levmod_sim.pico.circuitpython import Pico
from levmod_sim.pico.spi import SpiDevice


class CanCard(SpiDevice):
    """The bomb's side sets `enabled`, looks at `ready`, and exchanges frames with `chip`."""

    def __init__(self, pico: Pico, pins: Mapping[str, int], crystal_mhz: int) -> None:
        super().__init__(pins["SCK"], pins["MOSI"])
        self.chip = MCP2515(crystal_mhz * 1_000_000)
        self.enabled = False
        self._pico = pico
        self._ready_pin = pins["READY"]
        gpio = pico.gpio
        gpio.outside[pins["MISO"]] = self
        gpio.outside[pins["INT"]] = lambda: not self.chip.interrupting
        # Behind its diode, the bomb can only pull ENABLE down.
        gpio.outside[pins["ENABLE"]] = lambda: False if self.enabled else None
        gpio.watchers[pins["CS"]] = lambda level: self.chip.select(level is False)

    @property
    def ready(self) -> bool:
        """Whether the MOSFET is pulling the bomb's READY line low."""
        return self._pico.gpio.driven[self._ready_pin] is True

    def transfer(self, data: bytes) -> bytes:
        return self.chip.transfer(data)
