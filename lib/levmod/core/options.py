"""The settings that shape a round, and the deal that follows from them."""

from levmod.core.dice import Dice
from levmod.core.edgework import Edgework, card_edgework, random_edgework
from levmod.core.games import GAMES
from levmod.core.puzzle import CLASSIC, GRADES, ORIGINAL, ROW, Game, Mix, Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Lists

DIFFICULTIES = GRADES + (CLASSIC,)
MAX_SECONDS = 99 * 60 + 59  # All that four digits can show.
MAX_STRIKES = 99
MAX_PUZZLES = 9
MAX_CARDS = 50
MAX_RULE_SEED = 9999  # All that the entry display can show.


class Options:
    """The class holds the defaults, and an instance what differs from them."""

    game: Game | Mix = GAMES[0]
    listed: tuple[Game | Mix, ...] = ()  # The host's own list of games, once PAGE has left it.
    rule_seed = ORIGINAL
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
    lockout = 10
    word_file = ""
    deck_file = ""

    def copy(self) -> "Options":
        twin = Options()
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def label(self, width: int) -> str:
        """The game's name, for a row of this width."""
        return (self.game.title if width == ROW else self.game.short).upper()[:width]

    def ready_screen(self, width: int, bottom: str) -> tuple[str, str, str]:
        """Another rule seed takes the game's place, since the manual must be that seed's."""
        if self.rule_seed == ORIGINAL:
            return self.label(width), bottom, ""
        return "RULESEED"[:width], bottom, str(self.rule_seed)

    def load(self, lists: "Lists") -> None:
        """Import the rules that a round will need, so that it imports nothing itself."""
        for game in self.games():
            game.load(self.rule_seed, lists)

    def games(self) -> tuple[Game, ...]:
        return self.game.games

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
        if self.puzzles == 1:  # Only the rounds that use their card go through the pack.
            uses = [game.uses_edgework for game in self.games()]
            laps, place = divmod(seed, len(uses))
            seed = laps * sum(uses) + sum(uses[: place + 1]) - 1
        return Dice(seed, 1).card(self.cards) + 1

    def deal(self, seed: int, lists: "Lists", place: int = 0) -> tuple[Puzzle, Edgework]:
        card = self.card(seed)
        edgework = card_edgework(card) if card else self.edgework
        edgework = edgework or random_edgework(Dice(seed, 1))
        # Each game's puzzles get successive seeds from bomb to bomb, so that none repeats.
        dice = Dice((seed * self.puzzles + place) // len(self.games()), 2)
        code = self.game_at(seed, place).load(self.rule_seed, lists)
        puzzle = code.deal(self, edgework, lists, dice)
        puzzle.code, puzzle.rule_seed = code, self.rule_seed
        return puzzle, edgework
