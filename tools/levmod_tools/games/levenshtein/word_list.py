"""Makes a graded word list for WORD_FILE from a user's words."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from levmod.core.games.levenshtein import LONGEST, SHORTEST
from levmod.core.games.levenshtein.own_list import FORMAT, MAX_PAIRS
from levmod.core.own_file import nearest
from levmod.core.puzzle import CLASSIC, GRADES
from levmod_tools.games.levenshtein.measuring import distance
from levmod_tools.games.levenshtein.pairing import Pair, choose_pairs, find_candidates

FEWEST_PAIRS = 10  # A grade with fewer would repeat itself within an evening, and is left out.
FAIR = 0.23  # The share of a grade's pairs that one distance takes in the shipped lists, at most.
# A grade keeps this many pairs, or one for so many words, even if fewer would be fairer.
_PLENTY = 30
_WORDS_A_PAIR = 5

_HEADER = """\
# A graded word list for levmod. You may delete lines, or add some.
# A grade and two words are a round. DIFFICULTY = "classic" pairs the lone words at random.
"""


class WordList:
    def __init__(self, words: list[str], pairs: dict[str, list[Pair]]) -> None:
        self.words = words
        self.pairs = pairs  # By grade.

    def text(self) -> str:
        pairs = [" ".join((grade,) + pair) for grade in GRADES for pair in self.pairs[grade]]
        return _HEADER + "".join(line + "\n" for line in [FORMAT] + pairs + self.words)

    def grades(self) -> list[str]:
        """Those that it has pairs for or, with none, the one that pairs words at random."""
        return [grade for grade in GRADES if self.pairs[grade]] or [CLASSIC]

    def notes(self) -> Iterator[str]:
        counts = [len(self.pairs[grade]) for grade in GRADES]
        for grade in GRADES:
            if (instead := nearest(grade, counts)) != grade:
                dealt = "any two words" if instead == CLASSIC else f"{instead} pairs"
                yield f"The list is too short for {grade} pairs, so there the module deals {dealt}."


def shortage(words: list[str]) -> str:
    """Why no list can be made of them, if none can."""
    cause = f"has {len(words)} different word(s) of {SHORTEST} to {LONGEST} letters"
    return f"{cause}; a round needs two" if len(words) < 2 else ""


def build_list(
    words: Iterable[str], progress: Callable[[float], object] = lambda done: None
) -> WordList:
    """The same words give the same list, in whatever order they come."""
    pool = sorted(set(words))
    rng = random.Random(0)
    plenty = max(_PLENTY, len(pool) // _WORDS_A_PAIR)
    pairs = {}
    candidates = find_candidates(pool, rng, progress)
    for grade in GRADES:
        chosen = list(islice(choose_pairs(candidates[grade], rng), MAX_PAIRS // len(GRADES)))
        pairs[grade] = sorted(_while_fair(chosen, plenty)) if len(chosen) >= FEWEST_PAIRS else []
    progress(1)
    return WordList(pool, pairs)


def best_guess(pairs: list[Pair]) -> float:
    """How often the commonest distance is right."""
    return max(Counter(distance(*pair) for pair in pairs).values()) / len(pairs)


def _while_fair(pairs: list[Pair], plenty: int) -> list[Pair]:
    """A short list runs out of close pairs, and each later one makes a guess pay better.

    This keeps the longest start that is fair or, if none is, the fairest.
    """
    distances: Counter[int] = Counter()
    starts = []
    for count, pair in enumerate(pairs, 1):
        distances[distance(*pair)] += 1
        if count >= min(plenty, len(pairs)):
            starts.append((-max(max(distances.values()) / count, FAIR), count))
    return pairs[: max(starts)[1]]
