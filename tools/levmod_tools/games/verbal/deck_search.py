"""Finds graded puzzles, each with one solution, among the words of a list."""

import random
from collections import Counter, namedtuple
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from operator import or_
from string import ascii_uppercase
from typing import TypeAlias

from levmod.core.games.verbal import LONGEST
from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.cores import on_every_core
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.grade import grade
from levmod_tools.games.verbal.solver import fold, solve
from levmod_tools.native import bit_count, bit_length, stably_sorted

MAX_WORDS = 10_000
# A long list has billions of sums, so the search gives up on a grade that it cannot fill.
TRIES_PER_PUZZLE = 3_000
_TRIES_PER_JOB = 500
_FEW_WORDS = 20  # Their search is over before other processes could have started.

_BITS = {letter: 1 << index for index, letter in enumerate(ascii_uppercase)}

Triple: TypeAlias = "tuple[str, str, str]"


class Card(namedtuple("Card", ("grade", "words", "numbers"))):
    grade: str
    words: Triple
    numbers: tuple[str, ...]

    @classmethod
    def solved(cls, grade: str, words: Triple, solution: Solution) -> "Card":
        return cls(grade, words, tuple("".join(str(solution[c]) for c in word) for word in words))

    def fields(self) -> str:
        return " ".join(self.words + self.numbers)


def in_order(cards: Iterable[Card]) -> list[Card]:
    return stably_sorted(cards, key=lambda card: (GRADES.index(card.grade), card.words))


def build_deck(
    words: Iterable[str], per_grade: int, progress: Callable[[float], object] = lambda done: None
) -> list[Card]:
    """The same words always give the same deck. `progress` gets the share that is done."""
    cards: list[Card] = []
    shares = searching(words, per_grade, cards)
    try:
        for share in shares:
            progress(share)
    finally:
        shares.close()
    progress(1)
    return in_order(cards)


def searching(
    words: Iterable[str], per_grade: int, cards: list[Card]
) -> Generator[float, None, None]:
    """Adds to the empty list `cards`, and gives the share that is done as it goes."""
    pool = sorted(set(words))
    deck = _Deck(len(pool), per_grade, cards)
    max_tries = TRIES_PER_PUZZLE * max(per_grade, 30)
    jobs = deck.jobs(islice(_candidates(pool), max_tries))
    results = on_every_core(_cards, jobs) if len(pool) > _FEW_WORDS else (_cards(j) for j in jobs)
    try:
        for done, (found, hardest) in enumerate(results, 1):
            for card in found:
                deck.offer(card, hardest)
            if not deck.room:
                break
            yield min(1, max(done * _TRIES_PER_JOB / max_tries, len(cards) / deck.size))
    finally:
        results.close()  # Which ends the other processes.


_Job = namedtuple("_Job", ("sums", "hardest"))  # With the hardest grade that still had room.


class _Deck:
    """Takes cards in the order of the search, so that it is the same however many cores helped."""

    def __init__(self, words: int, per_grade: int, cards: list[Card]) -> None:
        self.size = per_grade * len(GRADES)
        self.room = dict.fromkeys(GRADES, per_grade)
        self.cards = cards
        # Three times a word's fair share of the deck's places, so that no word takes the deck over.
        self._max_uses = max(4, 3 * 3 * self.size // max(words, 1))
        self._uses: Counter[str | frozenset[str]] = Counter()

    def jobs(self, tries: "Iterator[Triple | None]") -> Iterator[_Job]:
        while some := list(islice(tries, _TRIES_PER_JOB)):
            yield _Job([words for words in some if words and self._may_use(words)], self._hardest())

    def offer(self, card: Card, hardest: str) -> None:
        """The deck may have filled up further since the card's job was made."""
        if card.grade not in self.room or not self._may_use(card.words):
            return
        # An easier limit also allows fewer guesses on the way, even such as prove needless.
        if hardest != self._hardest() and not _card(card.words, self._hardest()):
            return
        self.cards.append(card)
        self._uses.update(card.words + (frozenset(card.words[:2]),))
        self.room[card.grade] -= 1
        if not self.room[card.grade]:
            del self.room[card.grade]

    def _hardest(self) -> str:
        return [name for name in GRADES if name in self.room][-1]

    def _may_use(self, words: Triple) -> bool:
        most = max([self._uses.get(word, 0) for word in words])
        together = self._uses.get(frozenset(words[:2]), 0)
        return most < self._max_uses and together < self._max_uses // 4


def _cards(job: _Job) -> tuple[list[Card], str]:
    return [card for words in job.sums if (card := _card(words, job.hardest))], job.hardest


def _card(words: Triple, hardest: str) -> Card | None:
    equation = Equation.addition(*words)
    if _has_twins(equation):
        return None
    solutions = solve(equation, 2)
    if len(solutions) != 1:
        return None
    name = grade(equation, solutions[0], hardest)
    return None if name is None else Card.solved(name, words, solutions[0])


def _has_twins(equation: Equation) -> bool:
    """Two letters that could swap their digits, so that solutions come in pairs or not at all."""
    weights, leading = fold(equation), equation.leading()
    return len({(weight, letter in leading) for letter, weight in weights.items()}) < len(weights)


def _candidates(words: list[str]) -> "Iterator[Triple | None]":
    """Takes turns among the sizes of alphabet.

    Most sums have nine or ten letters, and easy puzzles are rare among those.
    """
    streams = [_sums_of(size, words) for size in range(2, 11)]
    while streams:
        stream = streams.pop(0)
        for triple in stream:
            yield triple
            streams.append(stream)
            break


def _sums_of(size: int, words: list[str]) -> "Iterator[Triple | None]":
    """Every sum with this many different letters, and a None for each pair of addends tried."""
    rng = random.Random(size)
    # Python promises the same stream from random() in every version, but not from shuffle().
    fitting = [word for word in words if len(set(word)) <= size]
    order = stably_sorted(fitting, key=lambda _: rng.random())
    pool = _Pool(order)
    for i, j, letters in _spread_pairs(pool.letters, size):
        yield None
        for total in pool.totals(max(len(order[i]), len(order[j])), letters, size):
            yield order[i], order[j], total


def _spread_pairs(letters: list[int], size: int) -> Iterator[tuple[int, int, int]]:
    """Each unordered pair with at most `size` letters once, and those letters.

    Every index is tried before any comes round again.
    """
    count = len(letters)
    for gap in list(range(1, count // 2 + 1)) + [0]:
        firsts = letters[:gap] if 2 * gap == count else letters
        for index, both in enumerate(map(or_, firsts, letters[gap:] + letters[:gap])):
            if bit_count(both) <= size:
                yield index, (index + gap) % count, both


class _Pool:
    """Picks from thousands of words at once. A set of words, or of letters, is a mask of bits."""

    def __init__(self, words: list[str]) -> None:
        self._words = words
        self.letters = [sum(_BITS[letter] for letter in set(word)) for word in words]
        self._lacking = {
            bit: _mask(not own & bit for own in self.letters) for bit in _BITS.values()
        }
        self._long_enough = [
            _mask(0 <= len(word) - length <= 1 for word in words) for length in range(LONGEST + 1)
        ]

    def totals(self, length: int, letters: int, size: int) -> Iterator[str]:
        """The words that a sum of this length could make, and that bring `letters` to `size`."""
        missing = size - bit_count(letters)
        # fewer[n] is the words that bring fewer than n new letters.
        fewer = [0] + [self._long_enough[length]] * (missing + 1)
        for bit, lacking in self._lacking.items():
            if not bit & letters:
                for n in range(missing + 1, 0, -1):
                    fewer[n] = fewer[n] & lacking | fewer[n - 1]
        chosen = fewer[missing + 1] ^ fewer[missing]
        while chosen:
            lowest = chosen & -chosen
            yield self._words[bit_length(lowest) - 1]
            chosen ^= lowest


def _mask(members: Iterable[bool]) -> int:
    return sum(1 << index for index, member in enumerate(members) if member)
