"""Builds Ladder's ladders from the word list. Run as `python scripts/build_ladders.py`.

It writes the same bytes every time.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from datafile import GAMES, fixed_width, short_words, write

from levmod.core.games.ladder import ADD, DROP, OFFERS
from levmod.core.text import LETTERS

LADDERS_PER_GRADE = 80
RUNGS = {"easy": 3, "normal": 4, "hard": 5}
LONGEST = 5  # With a space and its number, an offer fills a row.

Edits = dict[str, dict[str, int]]  # For each word, the kind of edit that gives each neighbour.


def _edits(word: str) -> Iterator[tuple[str, int]]:
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield from ((before + letter + after, ADD) for letter in LETTERS)
        if after:
            yield before + after[1:], DROP
            yield from ((before + letter + after[1:], at + 1) for letter in LETTERS)


def _other_kinds(edits: Edits, way: list[str], rung: int) -> dict[int, list[str]]:
    """The wrong words that could be offered from way[rung], by their kind."""
    near = edits[way[rung]]
    found: dict[int, list[str]] = {}
    for word, kind in near.items():
        if word not in way and kind != near[way[rung + 1]]:
            found.setdefault(kind, []).append(word)
    return found


def _ways(edits: Edits, way: list[str], rungs: int) -> Iterator[list[str]]:
    """Every way up from here that has enough to offer at each rung."""
    if any(len(_other_kinds(edits, way, rung)) < OFFERS - 1 for rung in range(len(way) - 1)):
        return
    if len(way) > rungs:
        yield way
        return
    for word in edits[way[-1]]:
        if word not in way:
            yield from _ways(edits, [*way, word], rungs)


def _ladders(edits: Edits, rungs: int, rng: random.Random) -> Iterator[str]:
    """Each is the way least like those before it, so that no word or kind is a good guess.

    Successive seeds deal them in this order, and so seldom meet a word twice running.
    """
    ways = [way for word in edits for way in _ways(edits, [word], rungs)]
    ways = rng.sample(ways, min(len(ways), 4000))
    words: Counter[str] = Counter()
    kinds: Counter[int] = Counter()

    def kinds_of(way: list[str]) -> list[int]:
        return [edits[low][high] for low, high in pairwise(way)]

    def staleness(way: list[str]) -> int:
        own = kinds_of(way)
        repeats = len(own) - len(set(own))
        return 10 * (repeats + sum(words[word] for word in way)) + sum(kinds[kind] for kind in own)

    for _ in range(LADDERS_PER_GRADE):
        way = min(ways, key=staleness)
        ways = [other for other in ways if set(other) != set(way)]
        words.update(way)
        kinds.update(kinds_of(way))
        fields = [way[0]]
        for rung, kind in enumerate(kinds_of(way)):
            others = _other_kinds(edits, way, rung)
            offers = [rng.choice(others[each]) for each in rng.sample(sorted(others), OFFERS - 1)]
            place = rng.randrange(OFFERS)
            offers.insert(place, way[rung + 1])
            fields += [f"{place + 1}{kind}", *offers]
        yield " ".join(fields)


def build() -> dict[Path, bytes]:
    """The contents of each file."""
    words = short_words(LONGEST)
    known = set(words)
    edits = {
        word: {w: kind for w, kind in _edits(word) if w in known and w != word} for word in words
    }
    files = {}
    for grade, rungs in RUNGS.items():
        ladders = list(_ladders(edits, rungs, random.Random(grade)))
        files[GAMES / "ladder" / f"ladders-{grade}.txt"] = fixed_width(ladders)
    return files


if __name__ == "__main__":
    write(build())
