"""The games that the module plays, in the order that PAGE steps through them."""

from levmod.core.games import levenshtein, verbal
from levmod.core.puzzle import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.core.dice import Dice
    from levmod.core.edgework import Edgework
    from levmod.core.puzzle import Choices, Lists, Puzzle


class Game:
    """`short` is what the compact build calls it."""

    def __init__(
        self,
        name: str,
        deal: "Callable[[Choices, Edgework, Lists, Dice], Puzzle]",
        seconds: int,
        uses_edgework: bool,
        short: str = "",
    ) -> None:
        self.name = name
        self.deal = deal
        self.seconds = seconds
        self.uses_edgework = uses_edgework
        self.short = short or name

    def label(self, width: int) -> str:
        return (self.name if width == ROW else self.short).upper()[:width]


GAMES = (
    Game("levenshtein", levenshtein.deal, seconds=300, uses_edgework=True, short="word"),
    Game("verbal", verbal.deal, seconds=900, uses_edgework=False, short="sums"),
)
GAME_NAMES = tuple([game.name for game in GAMES])

# It stands for all of them in turn, so Options never asks it to deal.
MIXED = Game("mixed", GAMES[0].deal, seconds=0, uses_edgework=True, short="mix")
CHOICES = GAMES + (MIXED,)
