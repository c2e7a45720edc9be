"""Verbal arithmetic on the desktop, with its solver, its explanations and its deck builder."""

from levmod.core.edgework import Edgework
from levmod.core.games.verbal import LONGEST
from levmod.core.options import Options
from levmod.core.puzzle import Puzzle
from levmod_tools.games.figures import Element, Line, steps
from levmod_tools.games.guide import Guide
from levmod_tools.games.verbal.debrief import work_out
from levmod_tools.games.verbal.figures import deduction_lines, deduction_section, sum_section
from levmod_tools.games.working import Debrief, Slip


class Verbal(Guide):
    name = "verbal"
    title = "Verbal Arithmetic"
    origin = "deals its puzzles from a deck"
    example = {
        "settings.toml": 'DECK_FILE = "deck.txt"\nSEED = 132',  # This seed asks for NY.
        "deck.txt": "normal SEND MORE MONEY 9567 1085 10652",
    }

    def work_out(
        self, words: list[str], edgework: str, ask: str, rule_seed: int
    ) -> tuple[Debrief, list[Slip]]:
        return work_out(words, ask)

    def question(self, puzzle: Puzzle) -> str:
        return "{} + {} = {}  ".format(*puzzle.words) + puzzle.ask

    def line(self, puzzle: Puzzle, edgework: Edgework) -> str:
        question = "{} + {} = {}".format(*puzzle.words)
        return f"{question:<27}  {puzzle.ask} = {puzzle.answer}"

    def paragraphs(self, round: Debrief) -> list[list[Line]]:
        return [deduction_lines(round)]

    def sections(self, round: Debrief) -> list[Element]:
        return [sum_section(round), steps(round), deduction_section(round)]

    def settings(self, options: Options) -> dict[str, str]:
        return {"DECK_FILE": options.deck_file}

    def facts(self) -> dict[str, object]:
        return {"longest": LONGEST}
