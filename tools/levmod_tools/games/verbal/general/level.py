"""What one equation says of one letter's digit, once all earlier letters have theirs.

It tries many cases at a time, with a list for each quantity. Python takes a step for a whole list
several times as fast as for its items one by one.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress
from operator import mul
from typing import NamedTuple

from levmod_tools.games.verbal.general import plan
from levmod_tools.games.verbal.general.formula import Formula, Linear
from levmod_tools.games.verbal.general.spans import Span

_SETS_KEPT = 1024  # Every set of digits in base 10.
# Sizes are slow to compare. That waits for a later letter if it keeps most of a sample of cases.
_SAMPLE = 12
_MOST_KEPT = 0.6

Totals = list[list[int]]  # For each input of a formula, what each partial solution makes of it.


class Cases(NamedTuple):
    """Partial solutions, by their places in a batch, each with a digit to try next."""

    parents: list[int]
    digits: list[int]

    def where(self, keep: list[bool]) -> "Cases":
        return Cases(list(compress(self.parents, keep)), list(compress(self.digits, keep)))

    def sample(self) -> "Cases":
        stride = len(self.digits) // _SAMPLE
        return Cases(self.parents[::stride], self.digits[::stride])

    def add(self, totals: list[int], weight: int) -> list[int]:
        """Each parent's total, with the new digit at this weight."""
        if not weight:
            return [totals[parent] for parent in self.parents]
        return [totals[parent] + weight * digit for parent, digit in zip(*self, strict=True)]

    def still_free(self, free: list[int]) -> list[int]:
        return [free[parent] ^ 1 << digit for parent, digit in zip(*self, strict=True)]


@lru_cache(maxsize=_SETS_KEPT)
def members(mask: int) -> list[int]:
    """A set of digits is a mask of bits."""
    return [digit for digit in range(mask.bit_length()) if mask >> digit & 1]


class Sieve:
    def __init__(self, formula: Formula, letter: str, later: list[str], choices: plan.Choices):
        self._formula = formula
        self._weights = [linear.weights.get(letter, 0) for linear in formula.inputs]
        self._modulus = plan.modulus(formula, later)
        self._modulus_grew = self._modulus != plan.modulus(formula, [letter, *later])
        self._reaches = [_reach(linear, later, choices) for linear in formula.inputs]

    def sift(self, cases: Cases, totals: Totals, free: list[int]) -> Cases:
        """The cases that may yet satisfy the equation. At its last letter, those that do."""
        if self._modulus_grew:
            cases = cases.where(self._fit_the_columns(cases, totals))
        if any(self._reaches) and len(cases.digits) > 3 * _SAMPLE:
            sample = self._fit_in_size(cases.sample(), totals, free)
            if sum(sample) > _MOST_KEPT * len(sample):
                return cases
        return cases.where(self._fit_in_size(cases, totals, free))

    def totals(self, cases: Cases, before: Totals) -> Totals:
        return list(map(cases.add, before, self._weights))

    def _fit_the_columns(self, cases: Cases, totals: Totals) -> list[bool]:
        balances = self._formula.balances(self.totals(cases, totals))
        if modulus := self._modulus:
            return [not balance % modulus for balance in balances]
        return [not balance for balance in balances]

    def _fit_in_size(self, cases: Cases, totals: Totals, free: list[int]) -> list[bool]:
        free = cases.still_free(free)
        spans = []
        for known, reach in zip(self.totals(cases, totals), self._reaches, strict=True):
            if reach:
                pairs = zip(known, map(reach, free), strict=True)
                spans.append([(total + least, total + most) for total, (least, most) in pairs])
            else:
                spans.append(list(zip(known, known, strict=True)))
        return self._formula.can_balance(spans)


def _reach(linear: Linear, later: list[str], choices: plan.Choices) -> Callable[[int], Span] | None:
    """What the later letters can add to an input, by the set of free digits. None if nothing."""
    weights = {letter: weight for letter, weight in linear.weights.items() if letter in later}
    if not weights:
        return None
    floor, ceiling = Linear(0, weights).span(lambda c: (choices[c][0], choices[c][-1]))
    plus = sorted([weight for weight in weights.values() if weight > 0], reverse=True)
    minus = sorted([weight for weight in weights.values() if weight < 0])

    @lru_cache(maxsize=_SETS_KEPT)
    def reach(free: int) -> Span:
        # The rearrangement inequality: a sum is greatest when big digits meet big weights.
        rising = members(free)
        falling = rising[::-1]
        least, most = sum(map(mul, plus, rising)), sum(map(mul, plus, falling))
        if minus:
            least += sum(map(mul, minus, falling))
            most += sum(map(mul, minus, rising))
        if least > ceiling or most < floor:  # No free digits will do, so any span is true.
            return floor, floor
        return (least if least > floor else floor), (most if most < ceiling else ceiling)

    return reach
