"""Finds the solutions of a puzzle.

The words fold into one weight a letter, so that the puzzle is sum(weight * digit) == 0. The search
works inwards from both ends. It tries only the digits that the later letters could balance, and
that leave a multiple of what their weights have in common.
"""

import heapq
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import mul
from typing import TypeAlias

from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.native import gcd, stably_sorted

# A set of digits is a mask of ten bits.
_ALL = 0b11_1111_1111
_RISING = [tuple(d for d in range(10) if mask >> d & 1) for mask in range(_ALL + 1)]
_FALLING = [tuple(reversed(digits)) for digits in _RISING]
_UP_TO = [(2 << digit) - 1 for digit in range(10)]
_FROM = [_ALL & -1 << digit for digit in range(10)]

# Weights within this factor of each other say little about each other's digits.
_ALIKE = 3
# A letter is crowded when the one that comes this much later still has a like weight.
_CROWD = 6
# Past this many words, each letter has stood in most columns and the weights grow alike.
_MANY_WORDS = 8
# Solutions sorted at a time. As Python objects they take ten times the room.
_RUN = 10_000


# What limits a letter's digit, given the total that it and the later letters must make. Its lowest
# digit goes with one extreme of what the later letters can add, and its highest with the other.
# That is its weight, those two extremes, its allowed digits, and a modulus that the later letters
# cannot change, with its digits for each remainder. A NamedTuple would be slower to unpack.
_Level: TypeAlias = "tuple[int, int, int, int, int, dict[int, int]]"


def fold(equation: Equation) -> dict[str, int]:
    """Each letter's weight: the sum of its place values, negative on the right of the =."""
    weights: dict[str, int] = {}
    for direction, side in ((1, equation.left), (-1, equation.right)):
        for sign, word in side:
            place = sign * direction
            for letter in reversed(word):
                weights[letter] = weights.get(letter, 0) + place
                place *= 10
    return weights


def _order(weights: dict[str, int]) -> list[str]:
    """Takes the heaviest letters or those of the rightmost column, whichever are fewer.

    Either way, the last of them has only a digit or two left to try.
    """
    rest = stably_sorted(weights, key=lambda letter: -abs(weights[letter]))
    order: list[str] = []
    place = 10
    while len(rest) > 2 and weights[rest[0]]:
        column = [letter for letter in rest if weights[letter] % place]
        if not column:
            place *= 10
        elif len(column) < len(rest) and _are_alike(weights[rest[0]], weights[rest[len(column)]]):
            order += column
            rest = [letter for letter in rest if letter not in column]
        else:
            order.append(rest.pop(0))
    return order + rest


def _are_alike(heavier: int, lighter: int) -> bool:
    return abs(lighter) <= abs(heavier) < _ALIKE * abs(lighter)


def _levels(weights: list[int], allowed: list[int]) -> list[_Level]:
    levels: list[_Level] = []
    least = most = common = 0
    for weight, digits in zip(reversed(weights), reversed(allowed)):
        modulus = common if common and weight % common else 0
        residues = _residues(weight, modulus) if modulus else {}
        lowest = _RISING[digits][0]
        if weight > 0:
            levels.append((weight, most, least, digits, modulus, residues))
            least, most = least + weight * lowest, most + weight * 9
        elif weight < 0:
            levels.append((weight, least, most, digits, modulus, residues))
            least, most = least + weight * 9, most + weight * lowest
        else:  # The letter cancels out, so it comes last, and these limits let any digit by.
            levels.append((1, 9, -9, digits, modulus, residues))
        common = gcd(common, weight)
    levels.reverse()
    return levels


def _residues(weight: int, modulus: int) -> dict[int, int]:
    """The set of digits that leaves each remainder."""
    digits: dict[int, int] = {}
    for digit in range(10):
        remainder = weight * digit % modulus
        digits[remainder] = digits.get(remainder, 0) | 1 << digit
    return digits


class _Reach:
    """The least and most that some weights can add up to, by the set of digits still free."""

    def __init__(self, weights: list[int]) -> None:
        self._plus = sorted([weight for weight in weights if weight > 0], reverse=True)
        self._minus = sorted([weight for weight in weights if weight < 0])
        self._known: dict[int, tuple[int, int]] = {}

    def _work_out(self, free: int) -> tuple[int, int]:
        # The rearrangement inequality: a sum is greatest when big digits meet big weights.
        up, down = _RISING[free], _FALLING[free]
        reach = self._known[free] = (
            sum(map(mul, self._plus, up)) + sum(map(mul, self._minus, down)),
            sum(map(mul, self._plus, down)) + sum(map(mul, self._minus, up)),
        )
        return reach

    def within(self, options: int, weight: int, needed: int, free: int) -> int:
        """The options for the letter before these that leave them a total that they can reach."""
        known = self._known
        for digit in _RISING[options]:
            others = free ^ 1 << digit
            least, most = known[others] if others in known else self._work_out(others)
            if not least <= needed - weight * digit <= most:
                options ^= 1 << digit
        return options


def _search(weights: list[int], allowed: list[int], total: int, limit: int) -> bytearray:
    """Up to `limit` rows of different digits with sum(weight * digit) == total, end to end."""
    size = len(weights)
    levels = _levels(weights, allowed)
    # Among like weights the levels' limits prune little, and many paths meet at one state.
    crowded = {
        depth: _Reach(weights[depth + 1 :])
        for depth in range(size - _CROWD)
        if _are_alike(weights[depth], weights[depth + _CROWD])
    }
    dead_ends: set[tuple[int, int]] = set()
    digits = [0] * size
    found = bytearray()

    def descend(depth: int, needed: int, free: int, options: int) -> bool:
        """Tries these options for one letter, and goes on. True once the limit is reached."""
        weight = weights[depth]
        if depth == size - 1:
            for digit in _RISING[options]:
                if weight * digit == needed and len(found) < limit * size:
                    digits[depth] = digit
                    found.extend(digits)
            return len(found) == limit * size
        if depth in crowded:
            if (needed, free) in dead_ends:
                return False
            options = crowded[depth].within(options, weight, needed, free)
            before = len(found)
        # Most digits leave the next letter none. Seeing that here saves a call for each.
        next_weight, for_low, for_high, next_allowed, modulus, residues = levels[depth + 1]
        for digit in _RISING[options]:
            rest = needed - weight * digit
            low, high = -((for_low - rest) // next_weight), (rest - for_high) // next_weight
            if low > high or low > 9 or high < 0:
                continue
            others = free ^ 1 << digit
            next_options = next_allowed & others
            if high < 9:
                next_options &= _UP_TO[high]
            if low > 0:
                next_options &= _FROM[low]
            if modulus:
                next_options &= residues.get(rest % modulus, 0)
            if next_options:
                digits[depth] = digit
                if descend(depth + 1, rest, others, next_options):
                    return True
        if depth in crowded and len(found) == before:
            dead_ends.add((needed, free))
        return False

    *_, options, modulus, residues = levels[0]
    if modulus:
        options &= residues.get(total % modulus, 0)
    descend(0, total, _ALL, options)
    return found


def solve(equation: Equation, limit: int) -> list[Solution]:
    """Every solution, or `limit` of them if there are more, in order of their digits."""
    rows = sorted(_rows(equation, limit))
    return list(_named(rows, equation.letters())) if rows else []


def each_solution(equation: Equation, limit: int) -> Iterator[Solution]:
    """The same one by one, holding only two bytes for each digit."""
    return in_order(_rows(equation, limit), equation.letters())


def in_order(rows: Iterator[list[int]], letters: list[str]) -> Iterator[Solution]:
    """Sorts rows of digits into solutions. It takes every row before it returns."""
    runs = []
    while run := sorted(islice(rows, _RUN)):
        runs.append(struct.iter_unpack(f"{len(run[0])}B", bytes(chain.from_iterable(run))))
    return _named(heapq.merge(*runs), letters)


def _named(rows: Iterable[Sequence[int]], letters: list[str]) -> Iterator[Solution]:
    return (dict(zip(letters, row)) for row in rows)


def _rows(equation: Equation, limit: int) -> Iterator[list[int]]:
    """The digits of equation.letters() in each solution, as the search meets them."""
    weights = fold(equation)
    if len(weights) > 10:
        return
    total = 0
    if len(weights) == 10 and len(equation.left) + len(equation.right) > _MANY_WORDS:
        # Ten letters' digits add up to 45, so the part that all weights share can be taken out.
        shared = sorted(weights.values())[5]
        weights = {letter: weight - shared for letter, weight in weights.items()}
        total = -45 * shared
    order = _order(weights)
    leading = equation.leading()
    allowed = [_FROM[letter in leading] for letter in order]
    found = _search([weights[letter] for letter in order], allowed, total, limit)
    if found:
        places = [order.index(letter) for letter in equation.letters()]
        for start in range(0, len(found), len(places)):
            yield [found[start + place] for place in places]


def why_impossible(equation: Equation) -> str | None:
    """A reason that shows at a glance that there is no solution, if there is such a reason."""
    letters = len(equation.letters())
    if letters > 10:
        return f"it has {letters} different letters and there are only ten digits"
    if len(equation.leading()) == 10:
        return "all ten letters start a word, so none of them can be 0"
    one, other = equation.without_minus()
    for small, large in ((one, other), (other, one)):
        most = sum(10 ** len(word) - 1 for word in small)
        least = sum(10 ** (len(word) - 1) for word in large if len(word) > 1)
        if most < least and not small:
            return "its words would have to add up to 0"
        if most < least:
            return f"{_summary(small)} is too short to equal {_summary(large)}"
    return None


def _summary(words: list[str]) -> str:
    return " + ".join(words if len(words) <= 4 else words[:3] + ["..."])
