"""What a game gives to a round, and what it may ask for in order to deal."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Protocol

    from levmod.core.dice import Dice
    from levmod.core.edgework import Edgework

    class Choices(Protocol):
        """The settings that a deal may depend on."""

        difficulty: str
        words: list[str] | None
        word_file: str
        deck_file: str

    class Lists(Protocol):
        """Where the games' lists are kept. A bad line of the user's raises Problem."""

        own: dict[str, Any]  # By game, the OwnList of its own_list.py, if the user has given one.

        def entry(self, name: str, choose: Callable[[int], int], width: int = 0) -> bytes:
            """One of a shipped list, whose entries are alike in width. `choose` gets the count."""


ROW = 8  # Characters in a row of a screen.
GRADES = ("easy", "normal", "hard")
CLASSIC = "classic"


class Puzzle:
    """`pages` and `working` are screens, each a (top, bottom) pair of rows.

    `ask` is the question, in a game where it changes from round to round.
    """

    # Where another answer may be right too, this tries one. It yields False after each short step
    # of the search, and True if the answer fits.
    trial: "Callable[[int], Iterator[bool]] | None" = None

    def __init__(
        self,
        words: list[str],
        pages: list[tuple[str, str]],
        answer: int,
        working: list[tuple[str, str]],
        ask: str = "",
    ) -> None:
        self.words = words
        self.pages = pages
        self.answer = answer
        self.working = working
        self.ask = ask


class Game:
    """`hints` gives the steps towards a puzzle's answer. `seconds` is the time for one puzzle.

    `short` is what the compact build calls the game.
    """

    def __init__(
        self,
        name: str,
        deal: "Callable[[Choices, Edgework, Lists, Dice], Puzzle]",
        hints: "Callable[[Puzzle, Edgework], list[str]]",
        seconds: int,
        uses_edgework: bool,
        short: str = "",
    ) -> None:
        self.name = name
        self.deal = deal
        self.hints = hints
        self.seconds = seconds
        self.uses_edgework = uses_edgework
        self.short = short or name
        self.games: tuple[Game, ...] = (self,)


class Mix:
    """Several games in turn. It can stand wherever a game is chosen."""

    def __init__(self, name: str, games: tuple[Game, ...], short: str) -> None:
        self.name = name
        self.games = games
        self.uses_edgework = any(game.uses_edgework for game in games)
        self.short = short
