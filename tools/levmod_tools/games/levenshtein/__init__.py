"""Levenshtein Distance on the desktop."""

from levmod.core.edgework import Edgework
from levmod.core.games.levenshtein import LONGEST, SHORTEST, Working, read_game_word
from levmod.core.options import Options
from levmod.core.puzzle import ORIGINAL, Puzzle
from levmod.core.shorthand import read_edgework
from levmod_tools.games.figures import Element, Line, steps, worked
from levmod_tools.games.guide import EXAMPLE_CASING, Guide
from levmod_tools.games.levenshtein import reseeded
from levmod_tools.games.levenshtein.debrief import work_out
from levmod_tools.games.levenshtein.figures import (
    edit_lines,
    edit_section,
    table_lines,
    table_section,
)
from levmod_tools.games.working import Debrief, Slip

_WORDS = "SITTING KITTEN"


def _takes_every_step(puzzle: Puzzle, edgework: Edgework) -> bool:
    working = Working(0, edgework)
    return working.y > working.x and not working.l_and_d


def _holds_l_and_d(puzzle: Puzzle, edgework: Edgework) -> bool:
    return Working(0, edgework).l_and_d


class Levenshtein(Guide):
    name = "levenshtein"
    title = "Levenshtein Distance"
    # Left to chance, ports and indicators would often add nothing, and the expert would seldom
    # meet L and D before the party.
    lessons = [_takes_every_step] * 7 + [_holds_l_and_d]
    example = {"settings.toml": f"WORDS = '{_WORDS}'\nEDGEWORK = '{EXAMPLE_CASING}'"}

    def work_out(
        self, words: list[str], edgework: str, ask: str, rule_seed: int
    ) -> tuple[Debrief, list[Slip]]:
        return work_out(words, read_edgework(edgework), rule_seed)

    def line(self, puzzle: Puzzle, edgework: Edgework) -> str:
        first, second = puzzle.words
        return f"{first:<8} {second:<8}  answer {puzzle.answer:<2}  {edgework}"

    def paragraphs(self, round: Debrief) -> list[list[Line]]:
        return [table_lines(round), edit_lines(round)]

    def sections(self, round: Debrief) -> list[Element]:
        return [steps(round), edit_section(round), table_section(round)]

    def seeded(self, rule_seed: int) -> dict[str, list[Element]]:
        if rule_seed == ORIGINAL:
            return {}
        example, _ = self.work_out(_WORDS.split(), EXAMPLE_CASING, "", rule_seed)
        return {
            "rules": reseeded.rules(rule_seed),
            "example": [worked(example)],
            "original": reseeded.warning(rule_seed),
        }

    def settings(self, options: Options) -> dict[str, str]:
        return {"WORDS": " ".join(options.words or []), "WORD_FILE": options.word_file}

    def read_word(self, text: str) -> str:
        return read_game_word(text)

    def suits_a_case(self, puzzle: Puzzle, edgework: Edgework) -> bool:
        """Left to chance, one case in twenty would leave every answer at the bare distance."""
        return _takes_every_step(puzzle, edgework)

    def facts(self) -> dict[str, object]:
        least = Working(1, read_edgework("AAAAAA")).multiplier
        return {"shortest": SHORTEST, "longest": LONGEST, "least_multiplier": least}
