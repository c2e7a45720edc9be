"""What a computer needs to record a module, or to report on it. It is imported when first asked."""

import os

from micropython import const

from levmod.core.keys import KEYS, START
from levmod.links.lines import fields
from levmod.settings.keys import FILE_KEYS, ROUND_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from levmod.links.lines import Lines
    from levmod.module import Module

    Pairs = list[tuple[str, object]]

HIDDEN = "?"
PUZZLE_KEYS = ("SEED", "WORDS", "EDGEWORK")  # From these the answer can be worked out.
_FIRST_WRAP_MS = const(65_536)  # After power-on, of ticks_ms().
_LAST_TICK = const((1 << 29) - 1)
_START = KEYS.index(START)


def about(module: "Module") -> "Pairs":
    system, ticks = os.uname(), module.ready_ticks
    return [
        ("board", system.machine),
        ("circuitpython", system.release),
        ("ready_ms", "" if ticks is None else ticks + _FIRST_WRAP_MS & _LAST_TICK),
    ]


def settings(module: "Module") -> "Pairs":
    """Those in force for the next round, as `set` would take them."""
    options = module.play.options
    pairs: Pairs = []
    for key in ROUND_KEYS + list(FILE_KEYS):
        value: Any = module.play.seed() if key == "SEED" else getattr(options, key.lower())
        if options.reward and (key == "REWARD" or key in PUZZLE_KEYS):
            value = HIDDEN if getattr(options, key.lower()) else None
        if isinstance(value, list):
            value = " ".join(value)
        if value is not None and value != "":
            pairs.append((key.lower(), value.name if key == "GAME" else value))
    return pairs


class Watcher:
    """Tells of the keypad's own keys as they go down and up, in milliseconds since it began."""

    def __init__(self, module: "Module", lines: "Lines") -> None:
        self._module = module
        self._lines = lines
        self._ms = 0
        self._told: dict[int, str] = {}

    def poll(self, ms: int) -> None:
        self._ms += ms
        held, told = self._module.keypad.held, self._told
        for key in told:
            if key not in held:
                self._tell("up", told.pop(key))
                break  # The dict has changed, so any other waits for the next pass.
        for key in held:
            if key not in told:
                told[key] = HIDDEN if self._is_secret(key) else KEYS[key]
                self._tell("down", told[key])

    def _is_secret(self, key: int) -> bool:
        """In a room, digits spell the answer, and staff type their code with START held down."""
        module = self._module
        spells = KEYS[key].isdigit() or (key != _START and _START in module.keypad.held)
        return spells and bool(module.play.options.reward)

    def _tell(self, event: str, key: str) -> None:
        self._lines.send("event " + event + fields([("key", key), ("ms", self._ms)]))
