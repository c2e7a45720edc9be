"""Chooses the puzzles of a kit's practice sheets."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import tee

from levmod.core.options import Options
from levmod.core.puzzle import CLASSIC
from levmod.settings.lists import Lists
from levmod_tools.games.guide import Guide
from levmod_tools.games.rounds import Dealt, deal

_DEALS = 2500  # Enough to go through the largest deck.


class Practice:
    """Puzzles of one game from the evening's own lists, each with edgework of its own.

    They are dealt backwards from the first seed, away from the rounds that follow the key. When
    the evening's difficulty runs out, the others follow.
    """

    def __init__(self, guide: Guide, evening: Options, lists: Lists, seed: int) -> None:
        self.guide = guide
        options = Options()
        options.game, options.rule_seed = guide.rules, evening.rule_seed
        options.word_file, options.deck_file = evening.word_file, evening.deck_file

        def earlier() -> Iterator[Dealt]:
            for difficulty in (evening.difficulty, CLASSIC):
                options.difficulty = difficulty
                yield from deal(options, lists, range(seed - 1, seed - _DEALS, -1))

        (self._candidates,) = tee(earlier(), 1)  # Its copies share what has been dealt.

    def apart_from(self, taken: Iterable[Dealt]) -> list[Dealt]:
        """A puzzle for each of the game's lessons, while there are new ones."""
        seen = {dealt.identity() for dealt in taken}
        chosen = []
        for teaches in self.guide.lessons:
            for dealt in copy(self._candidates):
                if dealt.identity() not in seen and teaches(dealt.puzzle, dealt.edgework):
                    seen.add(dealt.identity())
                    chosen.append(dealt)
                    break
        return chosen
