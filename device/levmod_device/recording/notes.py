"""What happened to a module, against the milliseconds since the recording began."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from levmod_device.scenarios.scenario import MAX_MS

MOST_ACTIONS = 100_000  # More than a scenario's file has room for.
FACE = ("top", "bottom", "entry", "led")
COMMANDS = ("send", "uart")

# The module finds a faulty display, or restores a mended one, at some moment of its rotation.
_RECOVERY_MS = 1500
_FAULTS = {"unplug": "plug", "jam": "unjam"}  # With what mends each.


class Action(NamedTuple):
    """`verb` is a scenario's, and `argument` is what follows its colon."""

    ms: int
    verb: str
    argument: str = ""


@dataclass
class Stretch:
    """A field had this value at every look from the first moment to the last."""

    value: str
    first: int
    last: int


class Notes:
    """`verdicts` say when an entry was right or wrong, and `ending` why the notes stop early."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._began = clock()
        self._faults: set[tuple[str, str]] = set()
        self._steady_from = 0
        self._lapsed: set[str] = set()  # Fields whose value has been unknown since their last look.
        self.settings: dict[str, str] = {}
        self.parts: dict[str, str] = {}
        self.seed: int | None = None
        self.actions: list[Action] = []
        self.asked: list[int] | None = None  # The moments of questions, if a replay can match them.
        self.stretches: dict[str, list[Stretch]] = {}
        self.verdicts: list[tuple[int, bool]] = []
        self.ended_at: int | None = None
        self.ending = ""

    def ms(self) -> int:
        return round(self._clock() - self._began)

    def did(self, verb: str, argument: str = "", ms: int | None = None) -> None:
        if not self._open():
            return
        self.actions.append(Action(self.ms() if ms is None else max(0, ms), verb, argument))
        if verb == "power":
            self._lapsed.update(self.stretches)
        if verb in _FAULTS:
            self._faults.add((_FAULTS[verb], argument))
        elif verb in ("dip", "power") or (verb, argument) in self._faults:
            self._faults.discard((verb, argument))
            self._steady_from = self.ms() + _RECOVERY_MS

    def saw(self, fields: Mapping[str, str]) -> None:
        """While a fault lasts, what the module shows at a given moment is a matter of chance."""
        if not self._open():
            return
        now = self.ms()
        troubled = self._faults or now < self._steady_from
        for name, value in fields.items():
            stretches = self.stretches.setdefault(name, [])
            if troubled and name in FACE:
                self._lapsed.add(name)
            elif stretches and stretches[-1].value == value and name not in self._lapsed:
                stretches[-1].last = now
            else:
                self._lapsed.discard(name)
                stretches.append(Stretch(value, now, now))

    def questioned(self, ms: int) -> None:
        if self.asked is not None and self._open():
            self.asked.append(ms)

    def judged(self, right: bool) -> None:
        self.verdicts.append((self.ms(), right))

    def end(self, cause: str = "") -> None:
        if self.ended_at is None:
            self.ended_at, self.ending = min(self.ms(), MAX_MS // 2), cause

    def _open(self) -> bool:
        if self.ms() > MAX_MS // 2 or len(self.actions) >= MOST_ACTIONS:
            self.end("it had grown as long as a recording can be")
        return self.ended_at is None
