"""Ladder on the desktop."""

from levmod.core.edgework import Edgework
from levmod.core.games.ladder import OFFERS, Climb, question, wheel
from levmod.core.puzzle import Puzzle
from levmod.core.shorthand import read_edgework
from levmod_tools.games import shipped
from levmod_tools.games.figures import Element, element, listing, worked
from levmod_tools.games.guide import EXAMPLE_CASING, Guide
from levmod_tools.games.ladder.debrief import KINDS, find, work_out
from levmod_tools.games.questions import wording
from levmod_tools.games.working import Debrief, Slip

_RING = ((7, 0, 1), (6, None, 2), (5, 4, 3))  # Where each spoke stands, round the middle.


def _questions(rule_seed: int) -> Element:
    rungs = len(shipped.lines("ladder/ladders-hard.txt")[0].split()) // (1 + OFFERS)
    rows: list[list[object]] = [[n + 1, wording(question(rule_seed, n))] for n in range(rungs)]
    return listing(["Rung", "Question"], rows)


def _wheel(rule_seed: int) -> Element:
    names = [element("strong", KINDS[kind]) for kind in wheel(rule_seed)]
    middle = element("code", "yes \u21bb no \u21ba")
    rows = [
        element("tr", *(element("td", middle if at is None else names[at]) for at in row))
        for row in _RING
    ]
    return element("table", *rows, class_="boxes")


class Ladder(Guide):
    name = "ladder"
    title = "Ladder"
    origin = "deals its words from a list of ladders"

    def work_out(
        self, words: list[str], edgework: str, ask: str, rule_seed: int
    ) -> tuple[Debrief, list[Slip]]:
        casing = read_edgework(edgework)
        return work_out(find(words, rule_seed, casing), casing)

    def answers(self, puzzle: Puzzle, edgework: Edgework) -> list[int]:
        assert isinstance(puzzle, Climb)
        return puzzle.answers

    def seeded(self, rule_seed: int) -> dict[str, list[Element]]:
        casing = read_edgework(EXAMPLE_CASING)
        climb = Climb(shipped.lines("ladder/ladders-easy.txt")[0], rule_seed, casing)
        return {
            "questions": [_questions(rule_seed)],
            "wheel": [_wheel(rule_seed)],
            "example": [worked(work_out(climb, casing)[0])],
        }

    def facts(self) -> dict[str, object]:
        return {"offers": OFFERS}
