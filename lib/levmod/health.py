"""Keeps track of what is wrong with the module, and lays it over what the game would show.

Throughout, `ms` is how long the trouble has lasted.
"""

from micropython import const

from levmod import pins, restarts
from levmod.core.problem import Problem
from levmod.core.text import capitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.play import View
    from levmod.parts.displays import Displays

STEP_MS = 250  # Everything here moves in steps of this length.
LONGEST_MS = 86_400_000  # Then `ms` starts again, to stay among the board's short integers.
_TURN_STEPS = const(8)  # A fault and the round take turns on the word rows.

_HANG = Problem("restarted after a hang; press a key", "WATCHDOG")
_LINK_LOST = "the bomb's controller has gone silent; check its cable and power"
_BUS_DOWN = (
    "the I2C bus is held low or has no pull-ups; check the displays' 5 V, the shifter, SDA and SCL"
)


class Health:
    """A `problem` stops play and takes over the displays. Faults share them with the round.

    The caller clears `changed` when it has drawn view().
    """

    def __init__(self, displays: "Displays") -> None:
        self._displays = displays
        self._faults: tuple[list[str], bool, bool] = ([], False, False)
        self._faulty = self._watchdog_is_off = False
        self._ms = 0
        self.problem: Problem | None = None
        self.hung = self.changed = False

    def report(self, problem: Problem | None) -> None:
        self.problem = problem
        self._begin(str(problem or ""))

    def own_up_to_hang(self) -> None:
        """The watchdog stays off until someone presses a key, so that it cannot loop unnoticed."""
        self.hung = self._watchdog_is_off = True
        self._begin(str(_HANG))

    def forget_hang(self) -> None:
        self.hung = False
        self.changed = True

    def notice_key(self) -> bool:
        """Say whether the game may have it."""
        if self._watchdog_is_off:
            self._watchdog_is_off = False
            restarts.arm_watchdog(True)
        if self.hung:
            self.forget_hang()
            return False
        return not self.problem

    def advance(self, ms: int, link_lost: bool) -> None:
        displays = self._displays
        missing, bus_down, was_lost = self._faults
        if displays.missing != missing or displays.bus_down != bus_down or link_lost != was_lost:
            self._faults = displays.missing, displays.bus_down, link_lost
            self._faulty = link_lost or bool(displays.missing)
            if self._faulty or missing or was_lost:
                self._begin(self.describe() or "the fault has cleared")
        elif self._faulty or self.problem or self.hung:
            step = self._ms // STEP_MS
            self._ms = (self._ms + ms) % LONGEST_MS
            self.changed = self.changed or self._ms // STEP_MS != step

    def describe(self) -> str:
        shown = self._shown()
        faults = [str(shown)] if shown else []
        faults += display_faults(self._displays)
        return ". ".join(faults + [_LINK_LOST] if self._faults[2] else faults)

    def view(self, view: "View") -> "View":
        shown = self._shown()
        if shown:
            view = problem_view(shown, self._ms, self._displays.width())
        if self._faulty:
            view = fault_view(view, self._faults[0], self._ms, self._displays.width())
        return view

    def led(self, colour: str) -> str:
        """It blinks 1 to 5 times for 0x70 to 0x74, 6 for the link, and without end for the bus."""
        if self._faulty and colour != "red":
            missing, bus_down, _ = self._faults
            count = 8 if bus_down else pins.DISPLAYS.index(missing[0]) + 1 if missing else 6
            return "amber" if blink(count, self._ms) else colour
        return "amber" if self.problem or self.hung else colour

    def _shown(self) -> Problem | None:
        return self.problem or (_HANG if self.hung else None)

    def _begin(self, news: str) -> None:
        if news:
            print("levmod:", news)
        self._ms = 0
        self.changed = True


def display_faults(displays: "Displays") -> list[str]:
    if displays.missing and displays.bus_down:
        return [_BUS_DOWN]
    faults = []
    for role in displays.missing:
        place, address = displays.wirings[role][:2]
        pads = pins.jumpers(address)
        cure = " and ".join(pads) + " and no other pad" if pads else "no pad"
        fault = "display 0x%x (%s) does not answer; check its wires, and bridge %s"
        faults.append(fault % (address, place, cure))
    return faults


def scroll(text: str, ms: int, width: int) -> str:
    """The part of a long text to show now. It rests at each end."""
    text = capitals(text)
    for character in "[]:;":
        text = text.replace(character, " ")
    spare = len(text) - width
    if spare <= 0:
        return text
    start = max(0, min(ms // STEP_MS % (spare + 12) - 8, spare))
    return text[start : start + width]


def problem_view(problem: Problem, ms: int, width: int) -> "View":
    return scroll(problem.subject, ms, width), scroll(problem.message, ms, width), "E"


def fault_view(view: "View", missing: list[str], ms: int, width: int) -> "View":
    """Lay a missing display, or with none a lost link, over the round. Never hide the entry."""
    turn = ms // STEP_MS // _TURN_STEPS
    top, bottom, entry = view
    if not missing:
        return view if turn % 2 else ("NO", "LINK", entry)
    address = pins.WIRINGS[missing[turn // 2 % len(missing)]].address
    if turn % 2 == 0:
        top = _name_on(pins.TOP, address, missing, width)
        bottom = _name_on(pins.BOTTOM, address, missing, width)
    return top, bottom, entry or "E %x" % address


def _name_on(row: tuple[str, str], address: int, missing: list[str], width: int) -> str:
    if width == 8 and row[0] not in missing and row[1] not in missing:
        return "NO 0X%x" % address
    return ("NO%x" % address * 2)[:width]


def blink(count: int, ms: int) -> bool:
    """Whether an LED that blinks this often every four seconds is lit now."""
    step = ms // STEP_MS
    return step % 2 == 0 and step % 16 < 2 * count
