"""Pairs words by grade, so that guessing pays little. The shipped lists and users' both use it."""

import heapq
import random
from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeAlias, TypeVar

from levmod_tools.games.levenshtein.measuring import partners
from levmod_tools.native import stably_sorted

MAX_USES = 6  # Of one word in one grade; words with many near neighbours would crowd the rest out.

T = TypeVar("T")
Pair: TypeAlias = "tuple[str, str]"

# What a player meets in a pair. `overcount` is how far too high a count of mismatched positions
# from the left comes out.
Kind = namedtuple("Kind", ("longer", "shorter", "distance", "overcount", "right_aligned_works"))

Candidates: TypeAlias = "dict[Kind, list[Pair]]"


def _easy(kind: Kind) -> bool:
    return bool(kind.longer <= 6 and kind.distance <= 5 and kind.overcount == 0)


def _normal(kind: Kind) -> bool:
    return bool(kind.longer >= 5 and kind.longer - kind.shorter <= 2 and 2 <= kind.distance <= 7)


def _hard(kind: Kind) -> bool:
    no_shortcut = kind.overcount > 0 and not kind.right_aligned_works
    return bool(kind.longer >= 7 and kind.shorter >= 6 and kind.distance >= 3 and no_shortcut)


_FITS: dict[str, Callable[[Kind], bool]] = {"easy": _easy, "normal": _normal, "hard": _hard}


def shuffled(items: Iterable[T], rng: random.Random) -> list[T]:
    """Python promises the same stream from random() in every version, but not from shuffle()."""
    return stably_sorted(items, key=lambda _: rng.random())


def find_candidates(
    words: list[str], rng: random.Random, progress: Callable[[float], object] = lambda done: None
) -> dict[str, Candidates]:
    """By grade, one partner of every kind for each word that has one."""
    order = shuffled(words, rng)
    found: Candidates = {}
    for index, others in enumerate(partners(order)):
        progress((index / len(order)) ** 2)
        word = order[index]
        for packed, other in others:
            found.setdefault(_kind(len(word), packed), []).append((word, other))
    return {
        grade: {kind: pairs for kind, pairs in found.items() if fits(kind)}
        for grade, fits in _FITS.items()
    }


@cache
def _kind(length: int, packed: int) -> Kind:
    size, distance, left, right = packed.to_bytes(4, "little")
    return Kind(max(length, size), min(length, size), distance, left - distance, right == distance)


def _shortcuts(kind: Kind) -> list[tuple[object, ...]]:
    """The guesses that would be right for this kind, each of which should be right seldom."""
    return [
        ("always", kind.distance),
        ("longer minus", kind.longer - kind.distance),
        ("mismatches minus", min(kind.overcount, 3)),
        ("by both lengths", kind.longer, kind.shorter, kind.distance),
    ]


def choose_pairs(candidates: Candidates, rng: random.Random) -> Iterator[Pair]:
    """Keeps taking a pair of the kind whose shortcuts have paid least so far, while any is left."""
    kinds = shuffled(sorted(candidates), rng)
    stock = [shuffled(candidates[kind], rng) for kind in kinds]
    tallies: dict[tuple[object, ...], list[int]] = {}  # How often each has paid, in a list of one.
    paid = [[tallies.setdefault(each, [0]) for each in _shortcuts(kind)] for kind in kinds]
    # A kind's total only grows, so the heap need not learn of that until the kind comes to its top.
    queue = [(0, place) for place in range(len(kinds))]
    uses: dict[str, int] = {}
    while queue:
        known, place = heapq.heappop(queue)
        total = sum([tally[0] for tally in paid[place]])
        if total == known and (pair := _take(stock[place], uses)):
            for tally in paid[place]:
                tally[0] += 1
            yield pair if rng.random() < 0.5 else (pair[1], pair[0])
        if stock[place]:
            heapq.heappush(queue, (total, place))


def _take(pairs: list[Pair], uses: dict[str, int]) -> "Pair | None":
    """The last of them whose words are not used up. Those after it are dropped."""
    while pairs:
        pair = first, second = pairs.pop()
        if uses.get(first, 0) < MAX_USES and uses.get(second, 0) < MAX_USES:
            for word in pair:
                uses[word] = uses.get(word, 0) + 1
            return pair
    return None
