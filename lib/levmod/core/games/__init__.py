"""The games that the module plays, in the order that PAGE steps through them."""

from levmod.core.games import levenshtein, verbal
from levmod.core.puzzle import Mix

GAMES = (levenshtein.GAME, verbal.GAME)
GAME_NAMES = tuple([game.name for game in GAMES])

# A new game must not join this one, because people have printed what its seeds deal.
MIXED = Mix("mixed", (levenshtein.GAME, verbal.GAME), short="mix")
CHOICES = GAMES + (MIXED,)
