"""The emulated chip's I2C controller, on the simulator's bus."""

from levmod_sim.pico.clock import SECOND, Clock
from levmod_sim.pico.i2c import I2CBus, Transfer

_ADDRESS_PERIODS = 11  # A start, a byte and its acknowledgement, and a period's room.


class I2cController:
    """The emulator tells of a transfer piece by piece. The bus hears of it when it is whole."""

    def __init__(self, bus: I2CBus, clock: Clock) -> None:
        self._bus = bus
        self._clock = clock
        self._transfer: Transfer | None = None

    def start(self, address: int, hz: float) -> bool:
        """The address has just been sent. Say whether a chip answers."""
        if self._transfer:
            ended = self._clock.now - int(_ADDRESS_PERIODS * SECOND / hz)
            self._bus.note(self._transfer._replace(at_ns=ended, stop=False))
        answered = bool(self._bus.answering(address))
        self._transfer = Transfer(0, address, False, b"", answered, round(hz), True)
        return answered

    def write(self, data: list[int]) -> None:
        assert self._transfer
        for chip in self._bus.answering(self._transfer.address):
            chip.write(bytes(data))
        self._transfer = self._transfer._replace(data=bytes(data))

    def read(self) -> int:
        assert self._transfer
        byte = 0xFF
        for chip in self._bus.answering(self._transfer.address):
            byte &= chip.read(1)[0]
        data = self._transfer.data + bytes([byte])
        self._transfer = self._transfer._replace(read=True, data=data)
        return byte

    def stop(self) -> None:
        if self._transfer:
            self._bus.note(self._transfer._replace(at_ns=self._clock.now))
        self._transfer = None
