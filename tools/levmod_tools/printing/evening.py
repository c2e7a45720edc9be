"""The shape of a kit's suggested evening: how many heats, and a harder bomb for the final."""

from collections.abc import Iterable
from typing import NamedTuple

from levmod.core.options import MAX_SECONDS, Options
from levmod.core.puzzle import GRADES
from levmod.settings.lists import Lists
from levmod_device.settings_edit import line_for
from levmod_tools.games.rounds import Dealt, Round, deal_rounds, puzzles_of

_TURN_SECONDS = 15 * 60  # About how long a team has the module in all its heats, and in the final.
_MOST_HEATS = 3
_FINAL_ROUNDS = 3  # One for each finalist, and a spare.
_FINAL_TRIES = 100


class Final(NamedTuple):
    options: Options
    rounds: list[Round]

    def lines(self) -> list[str]:
        """What changes in the evening's settings.toml."""
        values = {
            "DIFFICULTY": self.options.difficulty,
            "PUZZLES": self.options.puzzles,
            **({"TIME_LIMIT": self.options.time_limit} if self.options.time_limit else {}),
            "SEED": self.rounds[0].seed,
        }
        return [line_for(key, str(value)) for key, value in values.items()]


def heats(seconds: int) -> int:
    """Longer rounds leave time for fewer, and one with no clock may be long."""
    return max(1, min(round(_TURN_SECONDS / seconds), _MOST_HEATS)) if seconds else 1


def final(evening: Options, lists: Lists, seed: int, taken: Iterable[Dealt]) -> Final | None:
    """The first, from this seed on, whose puzzles are all new. A short list may have none."""
    options = _harder(evening)
    seen = {dealt.identity() for dealt in taken}
    for first in range(seed, seed + _FINAL_TRIES):
        rounds = list(deal_rounds(options, lists, range(first, first + _FINAL_ROUNDS)))
        new = {dealt.identity() for dealt in puzzles_of(rounds)} - seen
        if len(new) == _FINAL_ROUNDS * options.puzzles:
            return Final(options, rounds)
    return None


def _harder(evening: Options) -> Options:
    """A grade up, with more puzzles if they are quick. Each finalist gets as many of each game."""
    options = evening.copy()
    options.difficulty = GRADES[1] if evening.difficulty == GRADES[0] else GRADES[-1]
    games = evening.games()
    fitting = _TURN_SECONDS // sum(game.seconds for game in games)
    of_each = max(evening.puzzles // len(games), fitting, 1)
    options.puzzles = of_each * len(games)
    if evening.time_limit:
        seconds = evening.time_limit * options.puzzles // evening.puzzles
        options.time_limit = min(seconds, MAX_SECONDS)
    return options
