"""The games that the module plays. None of their code is imported here."""

from levmod.core.puzzle import Game, Mix

GAMES = (
    Game("levenshtein", "word", seconds=300, uses_edgework=True, reseeded="reseeded"),
    Game("verbal", "sums", seconds=900, uses_edgework=False),
    Game("sonar", "ping", seconds=300, uses_edgework=False, few_answers=True),
    Game("ladder", "rung", seconds=240, uses_edgework=True, few_answers=True),
)
GAME_NAMES = tuple([game.name for game in GAMES])

# A new game must not join this one, because people have printed what its seeds deal.
MIXED = Mix("mixed", GAMES[:2], "mixed", "mix")

# In the order that PAGE steps through them.
CHOICES = MIXED.games + (MIXED,) + GAMES[2:] + (Mix("all", GAMES, "all", "all"),)
