"""Keeps track of what is wrong with the module, and lays it over what the game would show.

Its wording is imported only once something is wrong, which spares a healthy module's heap.
"""

from levmod.core.problem import Problem
from levmod.parts.displays import Displays


class Health:
    """A `problem` takes over the displays. Faults share them with the round."""

    def __init__(self, displays: Displays) -> None:
        self._displays = displays
        self._missing: list[str] = []
        self._bus_down = False
        self._link_lost = False
        self._ms = 0
        self.problem: Problem | None = None
        self.faulty = False

    def report(self, problem: Problem | None) -> None:
        if problem:
            print("levmod:", problem)
        self.problem = problem
        self._ms = 0

    def advance(self, ms: int, link_lost: bool) -> bool:
        """Say whether the displays need redrawing."""
        displays = self._displays
        if (
            displays.missing != self._missing
            or displays.bus_down != self._bus_down
            or link_lost != self._link_lost
        ):
            before = self.describe()
            self._missing, self._bus_down = displays.missing, displays.bus_down
            self._link_lost = link_lost
            self.faulty = link_lost or bool(displays.missing)
            self._ms = 0
            if self.describe() != before:
                print("levmod:", self.describe() or "the fault has cleared")
            return True
        if not (self.faulty or self.problem):
            return False
        from levmod import notices

        step = self._ms // notices.STEP_MS
        self._ms = (self._ms + ms) % notices.LONGEST_MS
        return self._ms // notices.STEP_MS != step

    def describe(self) -> str:
        faults = [str(self.problem)] if self.problem else []
        if self.faulty:
            from levmod import notices

            faults += notices.display_faults(self._missing, self._bus_down, self._displays.wirings)
            if self._link_lost:
                faults.append(notices.LINK_LOST)
        return ". ".join(faults)

    def view(self, view: tuple[str, str, str]) -> tuple[str, str, str]:
        if not (self.faulty or self.problem):
            return view
        from levmod import notices

        width = self._displays.width()
        if self.problem:
            view = notices.problem_view(self.problem, self._ms, width)
        if self.faulty:
            view = notices.fault_view(view, self._missing, self._ms, width)
        return view

    def led(self, colour: str) -> str:
        if self.faulty and colour != "red":
            from levmod import notices

            blinks = notices.fault_blinks(self._missing, self._bus_down, self._ms)
            return "amber" if blinks else colour
        return "amber" if self.problem else colour
