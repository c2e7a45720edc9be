"""Learns how the displays are wired from a builder who may be able to read nothing on them.

So each question has a pattern that any wiring shows, and docs/displays.md says how to answer it.
"""

from micropython import const

from levmod import pins
from levmod.core.play import DEAL
from levmod.core.problem import Problem
from levmod.core.round import STRIKE
from levmod.parts import font
from levmod.parts.displays import Displays
from levmod.parts.piezo import Piezo
from levmod.parts.rewiring import DEFAULTS, SEGMENT_KEYS
from levmod.selftest.keypad import Contacts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

_DARK = "#"  # For the one bit that lights none.
_PATIENCE_MS = const(300_000)
_ALL = const(0xFFFF)


class Wiring:
    def __init__(
        self, displays: Displays, contacts: Contacts, piezo: Piezo, say: "Callable[[str], None]"
    ) -> None:
        self._displays = displays
        self._contacts = contacts
        self._piezo = piezo
        self._say = say

    def learn(self, ask: "Callable[[int], Generator[int, None, str]]") -> "Iterator[int]":
        """Rewire the displays until `ask` gets a yes.

        Raises Problem if the builder gives up.
        """
        found = dict(DEFAULTS, **self._displays.rewired)
        segments_next = False  # They take longest, and most boards have them as Adafruit's do.
        while True:
            if segments_next:
                found["SEGMENT_ORDER"] = yield from self._learn_segments()
            else:
                found["ENTRY_DISPLAY"] = yield from self._learn_entry()
                found["DIGIT_ORDER"] = yield from self._learn_digits()
            self._displays.rewire(dict(found))
            if _answered((yield from ask(_PATIENCE_MS))) == "1":
                return
            segments_next = not segments_next

    def _learn_entry(self) -> "Generator[int, None, str]":
        self._say(
            "the entry display is lit. Key A if it has 7 segments, B if it is like the others"
        )
        self._displays.show("A=7", "B=14", "")
        self._displays.draw(pins.ENTRY, [_ALL] * len(self._displays.wirings[pins.ENTRY].offsets))
        key = _answered((yield from self._contacts.choose("AB", _PATIENCE_MS)))
        return "7-segment" if key == "A" else "14-segment"

    def _learn_digits(self) -> "Generator[int, None, str]":
        self._say("one character at a time is lit. Key its place, 1 to 4 from the left")
        offsets = self._displays.wirings[pins.TOP[0]].offsets
        patterns = [[_ALL if at == lit else 0 for at in offsets] for lit in sorted(offsets)]
        keys = yield from self._match(patterns, "1234", "1-4?")
        return "".join(["ABCD"[keys.index(place)] for place in "1234"])

    def _learn_segments(self) -> "Generator[int, None, str]":
        self._say(
            "one segment at a time is lit. Key what the picture in docs/displays.md gives it: "
            "0 to 5 clockwise from the top, 6 7 the middle, 8 9 A above it, B C D below it, "
            "* the dot, # none"
        )
        patterns = [[1 << bit] * font.CELLS for bit in range(16)]
        keys = yield from self._match(patterns, SEGMENT_KEYS + _DARK, "SEG?")
        return " ".join([str(keys.index(key)) for key in SEGMENT_KEYS])

    def _match(
        self, patterns: list[list[int]], choices: str, prompt: str
    ) -> "Generator[int, None, str]":
        """The key that the builder gives each pattern on the top left display. No two are alike."""
        self._piezo.play(DEAL)
        keys = ""
        while len(keys) < len(patterns):
            self._displays.show("", prompt, "")
            self._displays.draw(pins.TOP[0], patterns[len(keys)])
            key = _answered((yield from self._contacts.choose(choices, _PATIENCE_MS)))
            if key in keys:  # Either of the two may have been the slip.
                self._say("that is %s twice, so once more from the first" % key)
                self._piezo.play(STRIKE)
                keys = ""
            else:
                keys += key
        return keys


def _answered(key: str) -> str:
    if not key:
        raise Problem("the displays' wiring was not learnt; test again, with docs/displays.md")
    return key
