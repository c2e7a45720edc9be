"""All that the commands, the page, the manual and the party kit ask of a game.

The one-file page runs each guide and all that it imports, so these keep to the firmware's Python.
"""

from levmod.core.edgework import Edgework
from levmod.core.games import GAME_NAMES, GAMES
from levmod.core.options import Options
from levmod.core.puzzle import Game, Puzzle
from levmod_tools.games import figures
from levmod_tools.games.working import Debrief, Slip

EXAMPLE_CASING = "4B 2H // *FRK CAR // [DVI] [DVI, RJ45] [Empty] // P41NA9"


def any_round(puzzle: Puzzle, edgework: Edgework) -> bool:
    return True


class Guide:
    """A game must give `name`, `title` and work_out(). The rest have defaults.

    Its folder bears its name, and holds:

        manual.typ      its pages of the manual
        worksheet.typ   optional: blank sheets for the end of the printed manual
        kit.typ         optional: its practice sheets and answer key, in place of pages/kit.typ
        debrief.css     optional: the look of its sections()
    """

    name: str
    """As in the firmware's list of games."""

    title: str

    origin = "makes up its own puzzles"
    """Follows the name, in telling why the game takes no --words."""

    lessons = [any_round] * 4
    """What each puzzle on a kit's practice sheets must be like."""

    example = {"settings.toml": "SEED = 1"}
    """The files of a drive whose first round the manual works through. It need not set GAME."""

    @property
    def rules(self) -> Game:
        """Its line in the firmware's list."""
        return GAMES[GAME_NAMES.index(self.name)]

    def work_out(
        self, words: list[str], edgework: str, ask: str, rule_seed: int
    ) -> tuple[Debrief, list[Slip]]:
        """The `words`, `steps`, `answer` and any `answers` of debrief.py, and the likeliest slips.

        It gets what the link's `puzzle` tells, and raises Problem if that is no puzzle of this
        game. Any other keys that it gives reach paragraphs(), sections() and its typst files.
        """
        raise NotImplementedError

    def question(self, puzzle: Puzzle) -> str:
        """The puzzle in a few words, for an answer key."""
        return " ".join(puzzle.words + [puzzle.ask]).strip()

    def answers(self, puzzle: Puzzle, edgework: Edgework) -> list[int]:
        """The number for each stage."""
        return [puzzle.answer]

    def line(self, puzzle: Puzzle, edgework: Edgework) -> str:
        """What `levmod deal` prints after the seed."""
        casing = edgework if self.rules.uses_edgework else ""
        answers = " ".join(map(str, self.answers(puzzle, edgework)))
        return f"{self.question(puzzle)}  answer {answers:<2}  {casing}".rstrip()

    def paragraphs(self, round: Debrief) -> list[list[figures.Line]]:
        """What a terminal shows before the steps, all in ASCII."""
        return []

    def sections(self, round: Debrief) -> list[figures.Element]:
        """What the page shows after the strikes."""
        return [figures.steps(round)]

    def seeded(self, rule_seed: int) -> dict[str, list[figures.Element]]:
        """The parts of its manual that follow the rule seed, by the names that manual.typ uses.

        The one-file page cannot typeset, so it puts these into the original's manual.
        """
        return {}

    def settings(self, options: Options) -> dict[str, str]:
        """The game's own settings that bear on its deal, with "" for one that is not set."""
        return {}

    def read_word(self, text: str) -> str:
        """One word of --words, if WORDS is among its settings()."""
        return text

    def suits_a_case(self, puzzle: Puzzle, edgework: Edgework) -> bool:
        """Whether this round's edgework is worth keeping for a whole evening."""
        return True

    def facts(self) -> dict[str, object]:
        """Figures from the firmware for its typst files, so that they state none of their own."""
        return {}
