"""The keypad as the self-test reads it: by the pins that a key joins, whatever their order."""

from levmod.core.keys import LEGENDS
from levmod.core.play import CLICK
from levmod.parts.keypad import Keypad
from levmod.parts.piezo import Piezo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

KEY_MS = 10_000
POLL_MS = 15  # Longer than bounce, so two polls that agree are a settled contact.


class Contacts:
    """`pairs` gathers the pins of each of KEYS. `ms` is a stopwatch, which each wait restarts."""

    def __init__(self, keypad: Keypad, piezo: Piezo) -> None:
        self._keypad = keypad
        self._piezo = piezo
        self._stuck: list[tuple[int, int]] = []
        self.pairs: list[tuple[int, int] | None] = []
        self.ms = 0

    def joined(self) -> list[tuple[int, int]]:
        """Less the pairs that are stuck."""
        joined = self._keypad.joined()
        self._stuck = [pair for pair in self._stuck if pair in joined]
        return [pair for pair in joined if pair not in self._stuck]

    def await_press(self, ms: int) -> "Generator[int, None, tuple[int, int] | None]":
        last = None
        self.ms = 0
        while self.ms < ms:
            joined = self.joined()
            if joined and joined == last:
                self._piezo.play(CLICK)
                return joined[0] if len(joined) == 1 else None
            last = joined
            yield POLL_MS
        return None

    def await_release(self) -> "Iterator[int]":
        open_polls = self.ms = 0
        while self.ms < KEY_MS:
            open_polls = 0 if self.joined() else open_polls + 1
            if open_polls == 2:
                return
            yield POLL_MS
        self._stuck += self.joined()

    def choose(self, choices: str, ms: int) -> "Generator[int, None, str]":
        """The next of these legends to be tapped, or nothing once the keys have rested so long."""
        while True:
            pair = yield from self.await_press(ms)
            if self.ms >= ms:
                return ""
            yield from self.await_release()
            legend = self.legend(pair)
            if legend and legend in choices:
                return legend

    def legend(self, pair: tuple[int, int] | None) -> str:
        """Of the key that was seen to join these pins, if one was."""
        return LEGENDS[self.pairs.index(pair)] if pair and pair in self.pairs else ""

    def faults(self) -> list[str]:
        """The shorts, which would make good keys look bad."""
        keypad = self._keypad
        faults = ["GP%d is shorted to ground" % number for number in keypad.grounded()]
        for pair in [] if faults else self._stuck:
            row, column = keypad.numbers.index(pair[0]), keypad.numbers.index(pair[1]) - 4
            fault = "GP%d and GP%d are shorted" % pair
            if row < 4 and column >= 0:
                fault = "key %s is stuck, or %s" % (LEGENDS[4 * row + column], fault)
            faults.append(fault)
        return faults
