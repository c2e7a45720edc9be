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
        rule_seed: int
        words: list[str] | None
        word_file: str
        deck_file: str

    class Lists(Protocol):
        """Where the games' files are kept. A bad line of the user's raises Problem."""

        own: dict[str, Any]  # By game, the OwnList of its own_list.py, if the user has given one.

        def entry(self, name: str, choose: Callable[[int], int], width: int = 0) -> bytes:
            """One of a shipped list, whose entries are alike in width. `choose` gets the count."""

        def code(self, name: str) -> "Any":
            """A module in the games' folder, which is imported when it is first asked for."""

    class Code(Protocol):
        """The module that holds a game's rules."""

        def deal(self, choices: Choices, edgework: Edgework, lists: Lists, dice: Dice) -> "Puzzle":
            """All its chance comes from the dice and the rule seed."""

        def hints(self, puzzle: "Puzzle", edgework: Edgework) -> list[str]:
            """The steps towards the number that SUB takes now. Each is given only once."""


ROW = 8  # Characters in a row of a screen.
GRADES = ("easy", "normal", "hard")
CLASSIC = "classic"
ORIGINAL = 1  # The rule seed of the community module.


class Puzzle:
    """`pages` and `working` are screens, each a (top, bottom) pair of rows.

    `ask` is the question, in a game where it changes from round to round. `answer` is the
    number that SUB takes now.
    """

    rule_seed = ORIGINAL
    code: "Code"  # Of the game that dealt it.
    stage = 0  # How many are behind it, in a puzzle that takes several numbers.
    notice: tuple[str, str] | None = None  # Shown for a moment when press() has used a key.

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

    def press(self, key: str, entry: str) -> bool:
        """Say whether the puzzle has used this key and the entry, so that the round gets neither.

        It may change its pages, its stage and its answer. The key that solves it is the round's.
        """
        return False


class Game:
    """A game as the menu knows it. Its rules are the folder with its name, which load() imports.

    `short` is what the compact build calls it, and `seconds` the time for one puzzle. `reseeded`
    names a module in that folder which plays every rule seed but the original. A room allows fewer
    mistakes in a game that has `few_answers`.
    """

    def __init__(
        self,
        name: str,
        short: str,
        seconds: int,
        uses_edgework: bool,
        reseeded: str = "",
        few_answers: bool = False,
    ) -> None:
        self.name = self.title = name
        self.short = short
        self.seconds = seconds
        self.uses_edgework = uses_edgework
        self.few_answers = few_answers
        self.games: tuple[Game, ...] = (self,)
        self._reseeded = reseeded

    def load(self, rule_seed: int, lists: "Lists") -> "Code":
        other = self._reseeded and rule_seed != ORIGINAL
        code: Code = lists.code(self.name + "." + self._reseeded if other else self.name)
        return code


class Mix:
    """Several games in turn. It can stand wherever a game is chosen."""

    def __init__(self, name: str, games: tuple[Game, ...], title: str, short: str) -> None:
        self.name = name
        self.games = games
        self.uses_edgework = any(game.uses_edgework for game in games)
        self.title = title
        self.short = short
