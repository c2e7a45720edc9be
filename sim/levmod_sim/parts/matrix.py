"""A 4 x 4 membrane keypad: sixteen bouncing switches and no diodes."""

from levmod.core.keys import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from random import Random
    from typing import Protocol

    Lines = Sequence[int | None]

    class Clock(Protocol):
        """As much as a keypad needs of the simulator's clock. The one-file page has another."""

        now: int  # In nanoseconds.

        def disturb(self) -> None: ...


BOUNCE_MS = 5.0  # The most that Parallax's 27899 datasheet allows.
_SHORTEST_BOUNCE_NS = 10_000


class Matrix:
    """`rows` and `columns` are the GP numbers that its tail is plugged into."""

    def __init__(self, clock: "Clock", rng: "Random", rows: "Lines", columns: "Lines") -> None:
        self._clock = clock
        self._rng = rng
        self.stuck: set[str] = set()
        self.down: set[str] = set()
        # Told, perhaps late, when a contact opened or closed, and which pins were then joined.
        self.listeners: list[Callable[[int, set[tuple[int, int]]], None]] = []
        self.on_move: Callable[[str, bool], None] = lambda key, down: None
        self.plug_in(rows, columns)

    def plug_in(self, rows: "Lines", columns: "Lines") -> None:
        """Move the tail to these pins. Keys that are down stay down."""
        self._pins = {key: (rows[i // 4], columns[i % 4]) for i, key in enumerate(KEYS)}
        self._edges = [(self._clock.now, key, True) for key in sorted(self.down)]
        self._closed: set[tuple[int, int]] = set()

    def press(self, key: str, bounce_ms: float | None = None) -> None:
        """The contact first closes now. By default it bounces for a random time to BOUNCE_MS."""
        self._move(key, True, bounce_ms)

    def release(self, key: str, bounce_ms: float | None = None) -> None:
        if key not in self.stuck:
            self._move(key, False, bounce_ms)

    def stick(self, key: str, stuck: bool = True) -> None:
        if stuck:
            self.stuck.add(key)
            self.press(key)
        else:
            self.stuck.discard(key)
            self.release(key)

    def joins(self) -> set[tuple[int, int]]:
        while self._edges and self._edges[0][0] <= self._clock.now:
            at, key, closed = self._edges.pop(0)
            row, column = self._pins[key]
            if row is not None and column is not None:  # None is a cut wire.
                (self._closed.add if closed else self._closed.discard)((row, column))
                for listener in self.listeners:
                    listener(at, self._closed)
        return self._closed

    def _move(self, key: str, down: bool, bounce_ms: float | None) -> None:
        if key not in self._pins:
            raise KeyError(key)
        if (key in self.down) == down:
            return
        self.down ^= {key}
        self.on_move(key, down)
        self._clock.disturb()
        if bounce_ms is None:
            bounce_ms = self._rng.uniform(0, BOUNCE_MS)
        at = self._clock.now
        settled = at + int(bounce_ms * 1_000_000)
        self.joins()
        self._edges = [edge for edge in self._edges if edge[1] != key]
        closed = down
        while at < settled:
            self._edges.append((at, key, closed))
            closed = not closed
            # From quicker than two reads of one row to slower than a whole scan.
            at += int(_SHORTEST_BOUNCE_NS * 200 ** self._rng.random())
        self._edges.append((settled, key, down))
        self._edges.sort()
