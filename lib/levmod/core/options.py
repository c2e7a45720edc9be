"""The settings that shape a round, and the deal that follows from them."""

from levmod.core.dice import MAX_SEED, Dice
from levmod.core.edgework import Edgework, random_edgework
from levmod.core.games import CHOICES, GAMES, MIXED, Game
from levmod.core.games.levenshtein import read_game_word
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES, ROW, Puzzle
from levmod.core.text import read_choice, read_number, read_switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Lists

DIFFICULTIES = GRADES + (CLASSIC,)
MAX_SECONDS = 99 * 60 + 59  # All that four digits can show.
MAX_STRIKES = 99
MAX_PUZZLES = 9
MAX_CARDS = 50


def _read_edgework(text: str) -> Edgework:
    from levmod.core.shorthand import read_edgework  # Late, so that a board can do without it.

    return read_edgework(text)


def _read_game(text: str) -> Game:
    names = tuple([game.name for game in CHOICES])
    return CHOICES[names.index(read_choice(text, names))]


def _read_reward(text: str) -> str:
    from levmod.core import message

    return message.read_message(text, 2 * ROW)


def _read_words(text: str) -> list[str]:
    words = text.replace(",", " ").split()
    if len(words) != 2:
        raise Problem("%s must be two words" % quote(text))
    return [read_game_word(word) for word in words]


# Each key sets the attribute with its name in lower case.
READERS = {
    "GAME": _read_game,
    "DIFFICULTY": lambda text: read_choice(text, DIFFICULTIES),
    "EDGEWORK": _read_edgework,
    "WORDS": _read_words,
    "SEED": lambda text: read_number(text, 0, MAX_SEED),
    "TIME_LIMIT": lambda text: read_number(text, 0, MAX_SECONDS),
    "STRIKE_LIMIT": lambda text: read_number(text, 0, MAX_STRIKES),
    "SHOW_CLOCK": read_switch,
    "PUZZLES": lambda text: read_number(text, 1, MAX_PUZZLES),
    "CARDS": lambda text: read_number(text, 0, MAX_CARDS),
    "PRACTICE": read_switch,
    "REWARD": _read_reward,
}


class Options:
    """The class holds the defaults, and an instance what differs from them."""

    game = GAMES[0]
    difficulty = "normal"
    edgework: Edgework | None = None
    words: list[str] | None = None
    seed: int | None = None
    time_limit: int | None = None
    strike_limit = 3
    show_clock = False
    puzzles = 1
    cards = 0
    practice = False
    reward = ""
    word_file = ""
    deck_file = ""

    def set(self, key: str, text: str) -> None:
        """Set one of READERS. Empty text restores the default."""
        try:
            value = READERS[key](text) if text else getattr(Options, key.lower())
        except Problem as problem:
            raise Problem(problem.message, key)
        setattr(self, key.lower(), value)

    def copy(self) -> "Options":
        twin = Options()
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def games(self) -> tuple[Game, ...]:
        return GAMES if self.game is MIXED else (self.game,)

    def game_at(self, seed: int, place: int = 0) -> Game:
        """The game of a bomb's puzzle. `place` counts them from 0."""
        games = self.games()
        return games[(seed * self.puzzles + place) % len(games)]

    def seconds(self, seed: int = 0) -> int:
        """For the whole bomb, or 0 for no clock. Only a mixed bomb's depend on the seed."""
        if self.practice:
            return 0
        if self.time_limit is not None:
            return self.time_limit
        seconds = [self.game_at(seed, place).seconds for place in range(self.puzzles)]
        return min(sum(seconds), MAX_SECONDS)

    def lacks_edgework(self) -> bool:
        """Whether the game needs edgework that no casing or card could show."""
        return self.game.uses_edgework and not (self.edgework or self.cards)

    def card(self, seed: int) -> int:
        """The number of the round's edgework card, or 0."""
        if self.edgework or not (self.cards and self.game.uses_edgework):
            return 0
        if self.puzzles == 1:  # Or a game that has every other round would get half of the cards.
            seed //= len(self.games())
        return Dice(seed, 1).card(self.cards) + 1

    def deal(self, seed: int, lists: "Lists", place: int = 0) -> tuple[Puzzle, Edgework]:
        card = self.card(seed)
        if card:
            from levmod.core import cards

            edgework = cards.edgework(card)
        else:
            edgework = self.edgework or random_edgework(Dice(seed, 1))
        # Each game's puzzles get successive seeds from bomb to bomb, so that none repeats.
        dice = Dice((seed * self.puzzles + place) // len(self.games()), 2)
        return self.game_at(seed, place).deal(self, edgework, lists, dice), edgework
