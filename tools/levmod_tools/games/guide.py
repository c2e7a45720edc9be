"""All that the commands, the page, the manual and the party kit ask of a game.

The one-file page runs each guide and all that it imports, so these keep to the firmware's Python.
"""

from levmod.core.edgework import Edgework
from levmod.core.games import GAME_NAMES, GAMES
from levmod.core.options import Options
from levmod.core.puzzle import Game, Puzzle
from levmod_tools.games import figures
from levmod_tools.games.working import Debrief, Slip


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

    def work_out(self, words: list[str], edgework: str, ask: str) -> tuple[Debrief, list[Slip]]:
        """The `words`, `steps` and `answer` of debrief.py, and the slips, likeliest first.

        It gets what the link's `puzzle` tells, and raises Problem if that is no puzzle of this
        game. Any other keys that it gives reach paragraphs(), sections() and its typst files.
        """
        raise NotImplementedError

    def line(self, puzzle: Puzzle, edgework: Edgework) -> str:
        """What `levmod deal` prints after the seed."""
        question = " ".join(puzzle.words + [puzzle.ask]).strip()
        casing = edgework if self.rules.uses_edgework else ""
        return f"{question}  answer {puzzle.answer:<2}  {casing}".rstrip()

    def paragraphs(self, round: Debrief) -> list[list[figures.Line]]:
        """What a terminal shows before the steps, all in ASCII."""
        return []

    def sections(self, round: Debrief) -> list[figures.Element]:
        """What the page shows after the strikes."""
        return [figures.steps(round)]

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
