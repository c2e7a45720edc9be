"""Pairs words by grade, so that guessing pays little. The shipped lists and users' both use it."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from rapidfuzz.distance import Hamming, Levenshtein
from rapidfuzz.process import cdist

MAX_USES = 6  # Of one word in one grade; words with many near neighbours would crowd the rest out.
_BLOCK = 128  # Words that are measured in one call.

T = TypeVar("T")
Pair = tuple[str, str]


class Kind(NamedTuple):
    """What a player meets in a pair."""

    longer: int
    shorter: int
    distance: int
    overcount: int  # How far too high a count of mismatched positions from the left comes out.
    right_aligned_works: bool


Candidates = dict[Kind, list[Pair]]


def _easy(kind: Kind) -> bool:
    return kind.longer <= 6 and kind.distance <= 5 and kind.overcount == 0


def _normal(kind: Kind) -> bool:
    return kind.longer >= 5 and kind.longer - kind.shorter <= 2 and 2 <= kind.distance <= 7


def _hard(kind: Kind) -> bool:
    no_shortcut = kind.overcount > 0 and not kind.right_aligned_works
    return kind.longer >= 7 and kind.shorter >= 6 and kind.distance >= 3 and no_shortcut


_FITS: dict[str, Callable[[Kind], bool]] = {"easy": _easy, "normal": _normal, "hard": _hard}


def shuffled(items: Iterable[T], rng: random.Random) -> list[T]:
    """Python promises the same stream from random() in every version, but not from shuffle()."""
    return sorted(items, key=lambda _: rng.random())


def find_candidates(
    words: list[str], rng: random.Random, progress: Callable[[float], object] = lambda done: None
) -> dict[str, Candidates]:
    """By grade, one partner of every kind for each word that has one."""
    order = shuffled(words, rng)
    found = defaultdict(list)
    for index, measures in enumerate(_measure(order)):
        progress((index / len(order)) ** 2)
        word = order[index]
        partners = dict(zip(measures, order, strict=False))
        for packed, other in partners.items():
            found[_kind(len(word), packed)].append((word, other))
    return {
        grade: {kind: pairs for kind, pairs in found.items() if fits(kind)}
        for grade, fits in _FITS.items()
    }


def _measure(words: list[str]) -> Iterator[list[int]]:
    """For each word, four bytes in one number for each word before it.

    They are the other's length, the distance, and the mismatches from the left and from the right.
    """
    backwards = [word[::-1] for word in words]
    lengths = np.array([len(word) for word in words], np.uint8)
    for start in range(0, len(words), _BLOCK):
        end = start + _BLOCK
        measures = np.broadcast_arrays(
            lengths[:end],
            cdist(words[start:end], words[:end], scorer=Levenshtein.distance, dtype=np.uint8),
            cdist(words[start:end], words[:end], scorer=Hamming.distance, dtype=np.uint8),
            cdist(backwards[start:end], backwards[:end], scorer=Hamming.distance, dtype=np.uint8),
        )
        for index, row in enumerate(np.dstack(measures).view("<u4"), start):
            yield row[:index, 0].tolist()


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
    stock = {kind: shuffled(candidates[kind], rng) for kind in shuffled(sorted(candidates), rng)}
    shortcuts = {kind: _shortcuts(kind) for kind in stock}
    paid: Counter[tuple[object, ...]] = Counter()
    uses: Counter[str] = Counter()
    while stock:
        kind = min(stock, key=lambda kind: sum(map(paid.__getitem__, shortcuts[kind])))
        pair = stock[kind].pop()
        if not stock[kind]:
            del stock[kind]
        if max(uses[word] for word in pair) < MAX_USES:
            uses.update(pair)
            paid.update(shortcuts[kind])
            yield pair if rng.random() < 0.5 else (pair[1], pair[0])
