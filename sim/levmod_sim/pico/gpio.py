"""The RP2040's pins as an electrical network, which refuses what the board would."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Protocol

from levmod_sim.pico.clock import Clock
from levmod_sim.pico.errors import ElectricalError

COUNT = 30
# Matrix_Keypad takes 0.7 ms on the board for a scan, which reaches us as 68 operations.
OPERATION_NS = 10_300

Joins = Collection[tuple[int, int]]  # The pairs of pins that switches are joining.


class GpioPin(Protocol):
    """Such as board.GP4."""

    id: int


def require_live(live: bool) -> None:
    if not live:
        raise ValueError("Object has been deinitialized and can no longer be used.")


@lru_cache(maxsize=4096)
def _net(pin: int, joins: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    """The pin, and every other that switches connect it to."""
    net = [pin]
    for member in net:  # It grows as we go.
        for a, b in joins:
            if member in (a, b) and (other := a + b - member) not in net:
                net.append(other)
    return tuple(net)


class Gpio:
    """Parts outside the Pico use `joins`, `outside` and `watchers`."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.joins: Callable[[], Joins] = tuple
        # What a part does to a pin: drive it (True or False), or leave it alone (None).
        self.outside: dict[int, Callable[[], bool | None]] = {}
        # Told whenever the Pico starts to drive a pin differently, or lets it go (None).
        self.watchers: dict[int, Callable[[bool | None], None]] = {}
        # Told the pin after any change of what the Pico does to it, its pull included.
        self.listeners: list[Callable[[int], None]] = []
        self.driven: list[bool | None] = [None] * COUNT
        self._owners: list[object] = [None] * COUNT
        self._pulls: list[bool | None] = [None] * COUNT

    def reset(self) -> None:
        for pin in range(COUNT):
            self.release(pin)

    def require_free(self, pin: int) -> None:
        if self._owners[pin] is not None:
            raise ValueError(f"GP{pin} in use")

    def claim(self, pin: int, owner: object) -> None:
        if self._owners[pin] is not owner:
            self.require_free(pin)
            self._owners[pin] = owner

    def release(self, pin: int) -> None:
        self._owners[pin] = None
        self._change(pin, None, None)

    def set(self, pin: int, level: bool | None, pull: bool | None = None) -> None:
        self._clock.spend(OPERATION_NS)
        self._change(pin, level, pull)
        if level is not None:
            self._resolve(pin, self.joins())  # It refuses a short circuit.

    def read(self, pin: int) -> bool:
        self._clock.spend(OPERATION_NS)
        level = self._resolve(pin, self.joins())
        if level is None:
            raise ElectricalError(f"GP{pin} is read while it floats")
        return level

    def measure(self, pin: int, joins: Joins) -> str:
        """As an instrument would: "0", "1", "z" if it floats, or "x" in a short circuit."""
        try:
            level = self._resolve(pin, joins)
        except ElectricalError:
            return "x"
        return "z" if level is None else "01"[level]

    def _change(self, pin: int, level: bool | None, pull: bool | None) -> None:
        driven = self.driven[pin]
        if level == driven and pull == self._pulls[pin]:
            return
        self.joins()  # Contacts that have moved meanwhile come first.
        self.driven[pin], self._pulls[pin] = level, pull
        if level != driven and pin in self.watchers:
            self.watchers[pin](level)
        for listener in self.listeners:
            listener(pin)

    def _resolve(self, pin: int, joins: Joins) -> bool | None:
        net = _net(pin, tuple(joins)) if joins else (pin,)
        if len(net) == 1 and pin not in self.outside:  # Nearly always, and this is most of a pass.
            driven = self.driven[pin]
            return self._pulls[pin] if driven is None else driven
        level = None
        for member in net:
            outside = self.outside[member]() if member in self.outside else None
            for source in (self.driven[member], outside):
                if source is not None:
                    if level is not None and source != level:
                        raise ElectricalError(f"short circuit: GP{member} is driven high and low")
                    level = source
        if level is not None:
            return level
        pulls = {self._pulls[member] for member in net} - {None}
        return pulls.pop() if len(pulls) == 1 else None
