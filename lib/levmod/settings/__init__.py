"""The settings in force, the table of their keys, and how they and the users' lists are read."""

from levmod import pins
from levmod.core.options import Options
from levmod.core.problem import Problem
from levmod.parts.rewiring import DEFAULTS as STOCK
from levmod.settings import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Settings:
    """A key sets the attribute with its name in lower case, here or in `options`, or else a pin.

    The first mistake is `problem`, which must not be ignored. `written` names the keys that the
    file sets, and `remembered` has the text of those that are in the module's memory.
    """

    relay = False  # Whether SOLVED is driven although there is no link.
    reset_code: str
    resume: bool
    brightness: int
    sound: bool
    build: str
    link: str
    keypad_rows: tuple[int, ...]
    keypad_columns: tuple[int, ...]
    can_serial: int
    can_crystal: int

    def __init__(self) -> None:
        self.options = Options()
        self.pins: dict[str, int] = {}
        self.problem: Problem | None = None
        self.written: list[str] = []
        self.remembered: dict[str, str] = {}
        for key in keys.table():
            if self._owner(key.name) is self:  # Options knows its own defaults.
                self.set(key.name, key.default)

    @property
    def rewired(self) -> dict[str, str]:
        """The keys of the displays' wiring that differ from the stock."""
        return {name: str(self.get(name)) for name in STOCK if self.get(name) != STOCK[name]}

    def signals(self) -> tuple[str, ...]:
        """Those whose pins are in use."""
        linking = ("SOLVED",) if self.relay else pins.LINK_SIGNALS[self.link]
        return pins.MODULE_SIGNALS + linking

    def get(self, name: str) -> object:
        if name.startswith("PIN_"):
            return self.pins[name[4:]]
        return getattr(self._owner(name), name.lower())

    def set(self, name: str, value: "Any") -> None:
        if name.startswith("PIN_"):
            self.pins[name[4:]] = value
        else:
            setattr(self._owner(name), name.lower(), value)

    def _owner(self, name: str) -> object:
        return self.options if name in keys.ROUND_KEYS or name in keys.FILE_KEYS else self
