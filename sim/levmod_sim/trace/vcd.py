"""Writes a board's pins as a value change dump: all of a run, or the latest part of one."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import IO

from vcd.writer import VCDWriter

from levmod import VERSION
from levmod_sim.board import Board
from levmod_sim.pico.clock import MS, SECOND, US
from levmod_sim.trace.analyser import LATEST_NS, Analyser, Burst, signals
from levmod_sim.trace.waves import Edge

HISTORY_S = 60
_MOST_BURSTS = 50_000  # Of the history. A minute with a key held down has more.
_BATCH = 20_000  # Edges are sorted and written in batches, since some are told out of order.
_LONGEST_SLEEP = 20 * MS  # Six of these are the time between two refreshes of the displays.
_QUIET = 200 * MS  # Longer than a key's debouncing, a redraw, or a pulse on STRIKE.
_TIME = itemgetter(0)


class _Dump:
    """Its times are the board's clock, and it shows nothing before `start`."""

    def __init__(self, board: Board, file: IO[str], start: int = 0) -> None:
        named = signals(board)
        # A viewer keeps a sample for each unit of time, so it is no finer than the buses need.
        self._unit = 100 if "SCK" in named else US
        self._floor = start
        self._writer = VCDWriter(
            file,
            timescale="1 us" if self._unit == US else f"{self._unit} ns",
            date="",
            version=f"levmod {VERSION}",
            check_values=False,
            init_timestamp=start // self._unit,
        )
        self._wires = {
            pin: self._writer.register_var("levmod", name, "wire", size=1, init="z")
            for name, pin in named.items()
        }
        self._waiting: list[Edge] = []
        self._due: Iterator[Edge] = iter(())  # Ctrl-C can leave some of a batch unwritten.
        self._write_at = _BATCH

    def take(self, burst: Burst) -> None:
        if len(self._waiting) > self._write_at:
            self._write(burst.at_ns - LATEST_NS)
            self._write_at = len(self._waiting) + _BATCH
        self._waiting += burst.edges()

    def close(self, end: int) -> None:
        self._write(end + 1)
        self._writer.close(end // self._unit + 1)

    def _write(self, until: int) -> None:
        """Any edge from before what has been written already comes at once."""
        waiting, floor = sorted(self._waiting, key=_TIME), self._floor
        until = max(until, floor + 1)
        late, count = (bisect_left(waiting, ns, key=_TIME) for ns in (floor, until))
        waiting[:late] = [(floor, pin, level) for _, pin, level in waiting[:late]]
        self._floor = until - 1
        self._due, self._waiting = iter([*self._due, *waiting[:count]]), waiting[count:]
        wires, unit, change = self._wires, self._unit, self._writer.change
        for ns, pin, level in self._due:
            change(wires[pin], ns // unit, level)


def _keep_rhythm(board: Board) -> None:
    """Stretch an idle module's passes sooner than usual but far less, and never in a note."""
    clock = board.clock
    clock.quiet = _QUIET
    clock.longest_sleep = min(clock.longest_sleep, _LONGEST_SLEEP)

    def follow(pin: int, hertz: int) -> None:
        clock.hurried = bool(hertz)

    board.pico.pwm.listeners.append(follow)


@contextmanager
def tracing(board: Board, file: IO[str]) -> Iterator[None]:
    """Write the pins as the board runs, in memory that does not grow. Enter before it boots."""
    _keep_rhythm(board)
    dump = _Dump(board, file)
    analyser = Analyser(board, dump.take)
    try:
        yield
    finally:
        analyser.look()
        dump.close(board.clock.now)


class History:
    """Keeps the last minute of the pins, to save if it turns out to matter."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._bursts: deque[Burst] = deque()
        self._start = board.clock.now
        self._levels: dict[int, str] = {}  # At the start.
        self._analyser = Analyser(board, self._take)

    def save(self, file: IO[str]) -> None:
        self.snapshot()(file)

    def snapshot(self) -> Callable[[IO[str]], None]:
        """What saves the history as it is now. That takes a while, so any thread may call it."""
        self._analyser.look()
        start, end = self._start, self._board.clock.now
        levels = [(start, pin, level) for pin, level in self._levels.items()]
        bursts = [Burst(start, levels.copy), *self._bursts]

        def save(file: IO[str]) -> None:
            dump = _Dump(self._board, file, start)
            for burst in bursts:
                dump.take(burst)
            dump.close(end)

        return save

    def _take(self, burst: Burst) -> None:
        bursts = self._bursts
        bursts.append(burst)
        while len(bursts) > _MOST_BURSTS or bursts[0].at_ns < burst.at_ns - HISTORY_S * SECOND:
            oldest = bursts.popleft()
            self._start = max(self._start, oldest.at_ns)
            if oldest.lasting:
                self._levels |= {pin: level for _, pin, level in oldest.edges()}
