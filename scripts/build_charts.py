"""Builds Sonar's charts from the word list. Run as `python scripts/build_charts.py`.

It writes the same bytes every time. Any change to them makes printed manuals wrong.
"""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from datafile import GAMES, fixed_width, short_words, write
from rapidfuzz.distance import Levenshtein

from levmod.core.games.sonar import CHARTS, PINGS, PLACES, PROBES
from levmod.core.puzzle import GRADES

CHARTS_PER_GRADE = 12
LONGEST = {"easy": 4, "normal": 4, "hard": 5}
UNFIT = {"CRUSH", "DROWN"}  # The charts that hold these read badly as a whole. Model-labelled.

Echoes = tuple[int, ...]  # A word's distance from each probe.
apart = Levenshtein.distance


def _mismatches(first: str, second: str) -> int:
    return sum(a != b for a, b in zip(first, second, strict=False)) + abs(len(first) - len(second))


def _split(words: Sequence[Echoes], probe: int) -> list[list[Echoes]]:
    heard = {word[probe] for word in words}
    return [[word for word in words if word[probe] == echo] for echo in heard]


def _pings_after(words: Sequence[Echoes], probe: int) -> int:
    """The most that it can take, if each later probe is one that leaves the fewest at worst."""
    most = 0
    for left in _split(words, probe):
        if len(left) > 1:
            worst = [max(map(len, _split(left, each))) for each in range(PROBES)]
            best = [each for each in range(PROBES) if worst[each] == min(worst)]
            most = max(most, *(1 + _pings_after(left, each) for each in best))
    return most


def _is_fair(places: list[Echoes], grade: str) -> bool:
    """Any first probe will do. None finds the word alone, or leaves over 60% of the chart."""
    sizes = [len(left) for probe in range(PROBES) for left in _split(places, probe)]
    if len(set(places)) < len(places) or max(sizes) > 0.6 * len(places):
        return False
    if grade != "easy" and min(sizes) < 2:
        return False
    return all(1 + _pings_after(places, probe) <= PINGS for probe in range(PROBES))


def _spread_out(echoes: dict[str, Echoes], count: int, rng: random.Random) -> list[str]:
    """One after another, the word that sounds least like those before it."""
    left = dict(rng.sample(sorted(echoes.items()), len(echoes)))
    likeness = dict.fromkeys(left, 0)
    heard: Counter[tuple[int, int]] = Counter()
    chosen: list[str] = []

    def cost(word: str) -> int:
        """An echo that only one word gives would end the search at once."""
        lone = sum({0: 1, 1: -1}.get(heard[echo], 0) for echo in enumerate(left[word]))
        return likeness[word] + lone * len(chosen) ** 2

    while left and len(chosen) < count:
        chosen.append(min(left, key=cost))
        taken = left.pop(chosen[-1])
        heard.update(enumerate(taken))
        for word, its in left.items():
            likeness[word] += 2 ** sum(a == b for a, b in zip(its, taken, strict=True))
    return chosen


def _try_chart(words: list[str], centre: str, grade: str, rng: random.Random) -> list[str] | None:
    near = [word for word in words if apart(centre, word) <= 2]
    probes: list[str] = []
    for word in rng.sample(near, len(near)):
        if len(probes) < PROBES and all(apart(word, probe) > 1 for probe in probes):
            probes.append(word)
    if len(probes) < PROBES:
        return None
    probes.sort()
    echoes = {
        word: tuple(apart(word, probe) for probe in probes)
        for word in words
        if word not in probes and apart(centre, word) <= 3
    }
    if grade == "easy":  # No sliding of letters saves an edit.
        plain = {word: tuple(_mismatches(word, probe) for probe in probes) for word in echoes}
        echoes = {word: its for word, its in echoes.items() if its == plain[word]}
    count = PLACES[GRADES.index(grade)]
    places = _spread_out(echoes, count, rng)
    if len(places) < count or not _is_fair([echoes[word] for word in places], grade):
        return None
    return probes + rng.sample(places, count)


def build() -> dict[Path, bytes]:
    """The contents of each file."""
    files = {}
    for grade in GRADES:
        rng = random.Random(grade)
        words = [word for word in short_words(LONGEST[grade]) if word not in CHARTS]
        centres = [word for word in words if len(word) == LONGEST[grade]]
        charts: list[str] = []
        while len(charts) < CHARTS_PER_GRADE:
            chart = _try_chart(words, rng.choice(centres), grade, rng)
            if chart and UNFIT.isdisjoint(chart):
                charts.append(" ".join(chart))
        files[GAMES / "sonar" / f"charts-{grade}.txt"] = fixed_width(charts)
    return files


if __name__ == "__main__":
    write(build())
