"""The emulated chip's pins, in the simulator's electrical network."""

from collections.abc import Callable
from contextlib import suppress

from levmod_sim.parts.matrix import BOUNCE_MS
from levmod_sim.pico.clock import MS, Clock
from levmod_sim.pico.errors import ElectricalError
from levmod_sim.pico.gpio import Gpio

_DRIVEN = {"low": False, "high": True}
_PULLED = {"down": False, "up": True}


class Pins(Gpio):
    """`pulled_up` are the pins with a resistor outside the chip, which beats one inside."""

    def __init__(self, clock: Clock, pulled_up: tuple[int, ...]) -> None:
        super().__init__(clock)
        self._pulled_up = pulled_up
        self._high_alone = 0  # A bit for each pin that is high while nothing else touches it.
        self._last_seen: object = None
        self._steady_from = 0

    def steady_from(self) -> int:
        """When the parts outside will have stopped moving, if nobody touches them again."""
        seen = (set(self.joins()), [part() for part in self.outside.values()])
        if seen != self._last_seen:
            self._last_seen = seen
            self._steady_from = self._clock.now + int(BOUNCE_MS * MS)
        return self._steady_from

    def follow(self, pin: int, state: str) -> None:
        """The chip now drives a pin low or high, pulls it up or down, or leaves it free."""
        self._change(pin, _DRIVEN.get(state), pin in self._pulled_up or _PULLED.get(state))
        self._high_alone &= ~(1 << pin)
        self._high_alone |= bool(_DRIVEN.get(state, self._pulls[pin])) << pin

    def levels(self) -> int:
        """The chip reads all its pins at once, so one that floats is no fault here, and is low."""
        levels, joins = self._high_alone, self.joins()
        for pin in set(self.outside).union(*joins):
            levels &= ~(1 << pin)
            with suppress(ElectricalError):
                levels |= bool(self._resolve(pin, joins)) << pin
        return levels


class AddressListener:
    """Acknowledges an I2C address that is sent by hand, as CircuitPython does in a probe."""

    def __init__(self, pins: Pins, sda: int, scl: int, answers: Callable[[int], bool]) -> None:
        self._answers = answers
        self._sda = self._scl = True
        self._bits: list[bool] = []
        self._acknowledging = False
        pins.watchers[sda] = self._on_sda
        pins.watchers[scl] = self._on_scl
        pins.outside[sda] = lambda: False if self._acknowledging else None

    def _on_sda(self, driven: bool | None) -> None:
        self._sda = driven is not False
        if self._scl:  # A start or a stop.
            self._bits.clear()

    def _on_scl(self, driven: bool | None) -> None:
        was_high, self._scl = self._scl, driven is not False
        if self._scl and not was_high:
            self._bits.append(self._sda)
        elif not self._scl:
            address = sum(bit << 6 - place for place, bit in enumerate(self._bits[:7]))
            self._acknowledging = len(self._bits) == 8 and self._answers(address)
