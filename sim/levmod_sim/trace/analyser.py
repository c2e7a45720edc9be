"""Listens to a board's pins and buses. The edges of a burst are worked out only if it is saved."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from levmod_sim.board import Board
from levmod_sim.pico.clock import MS, SECOND
from levmod_sim.pico.gpio import Joins
from levmod_sim.pico.i2c import Transfer
from levmod_sim.pico.spi import Exchange
from levmod_sim.trace import waves
from levmod_sim.trace.waves import Edge

LATEST_NS = 500 * MS  # No edge is told later than this, since a transfer is told at its end.
_TONE_NS = LATEST_NS // 2  # A long tone is told in pieces.

# Between bursts, while there is power.
_RESTING = {"SDA": "1", "SCL": "1", "TX": "1", "RX": "1"}
_RESTING |= dict.fromkeys(("PIEZO", "SCK", "MOSI", "MISO"), "0")


class Burst(NamedTuple):
    """Unless it is `lasting`, its pins go back to where they were."""

    at_ns: int
    edges: Callable[[], Iterable[Edge]]
    lasting: bool = False


def signals(board: Board) -> dict[str, int]:
    """The name and the GP number of each pin that the board's settings use."""
    settings = board.settings
    named = {name: board.pins[name] for name in settings.signals()}
    named |= {f"ROW{n}": pin for n, pin in enumerate(settings.keypad_rows, 1)}
    return named | {f"COL{n}": pin for n, pin in enumerate(settings.keypad_columns, 1)}


class Analyser:
    """From now on it hands `take` each burst of edges. look() brings it up to date."""

    def __init__(self, board: Board, take: Callable[[Burst], None]) -> None:
        self._pico = pico = board.pico
        self._clock = board.clock
        self._take = take
        self._pins = board.pins
        named = signals(board)
        self._resting = {pin: _RESTING[name] for name, pin in named.items() if name in _RESTING}
        self._levels = dict.fromkeys(named.values(), "z")
        self._keypad = (*board.settings.keypad_rows, *board.settings.keypad_columns)
        self._unsent: dict[int, deque[tuple[int, int, int]]] = {}  # By pin: end, byte, length.
        self._tones: dict[int, tuple[int, int, int]] = {}  # By pin: began, hertz, told until.
        board.keypad.listeners.append(lambda ns, joins: self._sample(ns, self._keypad, joins))
        pico.gpio.listeners.append(self._on_pin)
        pico.i2c.listeners.append(self._on_i2c)
        pico.pwm.listeners.append(self._on_tone)
        if "SCK" in named:
            pico.spi_listeners.append(self._on_spi)
        if "TX" in named:
            pico.uart.listeners.append(self._on_uart)
        pico.before_run.append(self.look)

    def look(self) -> None:
        """Whoever is outside may have changed any pin since the board last ran."""
        now = self._clock.now
        self._sample(now, self._levels, self._pico.gpio.joins())
        self._tell_bytes(now)
        for pin in self._tones:
            self._tell_tone(pin)

    def _on_pin(self, pin: int) -> None:
        gpio, now = self._pico.gpio, self._clock.now
        joins = gpio.joins()
        self._sample(now, {pin, *gpio.outside}.union(*joins), joins)
        if pin == self._pins["TX"] and pin in self._unsent:  # The UART has let go of it.
            self._tell_bytes(now)
            self._unsent[pin].clear()

    def _sample(self, ns: int, which: Iterable[int], joins: Joins) -> None:
        edges = []
        for pin in which:
            if pin in self._levels and (level := self._level(pin, joins)) != self._levels[pin]:
                self._levels[pin] = level
                edges.append((ns, pin, level))
        if edges:
            self._tell(ns, edges.copy, lasting=True)

    def _level(self, pin: int, joins: Joins) -> str:
        pico = self._pico
        if not pico.powered:
            return "z"
        if pico.i2c.holds_low(pin):
            return "0"
        if pin in self._resting and pin not in pico.i2c.wiring:
            return self._resting[pin]
        level = pico.gpio.measure(pin, joins)
        if level != "z":
            return level
        # Blinka lets a line float on its way to a pull-up, too briefly for its charge to leak.
        return self._levels[pin] if pin in self._keypad else self._resting.get(pin, level)

    def _on_i2c(self, transfer: Transfer) -> None:
        self._tell(transfer.at_ns, partial(waves.i2c, transfer, *self._pico.i2c.wiring))

    def _on_spi(self, exchange: Exchange) -> None:
        wiring = [self._pins[name] for name in ("SCK", "MOSI", "MISO")]
        self._tell(exchange.at_ns, partial(waves.spi, exchange, *wiring))

    def _on_uart(self, name: str, end: int, byte: int, byte_ns: int) -> None:
        self._unsent.setdefault(self._pins[name], deque()).append((end, byte, byte_ns))

    def _on_tone(self, pin: int, hertz: int) -> None:
        now = self._clock.now
        if pin in self._tones:
            self._tell_tone(pin)
            del self._tones[pin]
            self._tell(now, [(now, pin, self._levels[pin])].copy)
        if hertz and pin in self._levels:
            self._tones[pin] = (now, hertz, now)

    def _tell(self, ns: int, edges: Callable[[], Iterable[Edge]], lasting: bool = False) -> None:
        """What has gone on since before this burst is told first, lest it come too late."""
        self._tell_bytes(ns)
        for pin, (_, _, told) in self._tones.items():
            if ns - told > _TONE_NS:
                self._tell_tone(pin)
        self._take(Burst(ns, edges, lasting))

    def _tell_bytes(self, until: int) -> None:
        for pin, queue in self._unsent.items():
            while queue and queue[0][0] <= until:
                end, byte, byte_ns = queue.popleft()
                self._take(Burst(end, partial(waves.uart, end, byte, byte_ns, pin)))

    def _tell_tone(self, pin: int) -> None:
        began, hertz, told = self._tones[pin]
        now = self._clock.now
        self._tones[pin] = (began, hertz, now)
        for start in range(told, now, SECOND):
            end = min(start + SECOND, now)
            self._take(Burst(start, partial(waves.square, began, hertz, start, end, pin)))
