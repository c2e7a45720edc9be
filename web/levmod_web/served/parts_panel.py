"""The bench's control of how the simulated parts are wired, of which the firmware is not told."""

from random import Random

from levmod.core.problem import Problem
from levmod_device import parts
from levmod_sim.board import Board
from levmod_web.portable.module import Panel, View

_APART = "|"  # Between the values, which come in the order of parts.KEYS.


class PartsPanel(Panel):
    name = "parts"

    def __init__(self, board: Board) -> None:
        self._board = board
        self._mistake = ""
        self._fittings = 0

    def act(self, order: str, text: str) -> None:
        self._mistake = ""
        try:
            if order == "fit":
                values = (value.strip() for value in text.split(_APART))
                self._fit(dict(zip(parts.KEYS, values, strict=False)))
            elif order == "stock":
                self._fit({})
            elif order == "shuffle":
                self._fit(self._shuffled())
        except Problem as problem:
            self._mistake = str(problem)

    def add_to(self, view: View) -> View:
        part = {"wiring": self._board.parts, "fittings": self._fittings, "cause": self._mistake}
        return view | {self.name: part}

    def _fit(self, wiring: parts.Parts) -> None:
        self._board.rewire(wiring)
        self._fittings += 1

    def _shuffled(self) -> parts.Parts:
        """The digits in any order, and the keypad's wires on the same pins in any order."""
        now, rng = self._board.parts, Random()
        tail = rng.sample(f"{now['KEYPAD_ROWS']} {now['KEYPAD_COLUMNS']}".split(), 8)
        return now | {
            "DIGIT_ORDER": "".join(rng.sample(now["DIGIT_ORDER"], 4)),
            "KEYPAD_ROWS": " ".join(tail[:4]),
            "KEYPAD_COLUMNS": " ".join(tail[4:]),
        }
