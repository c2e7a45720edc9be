"""Finds the solutions of any puzzle.

Letters take digits from the units column leftwards. Once n columns are known, an equation must hold
modulo base ** n. At every letter, the least and most that its sides can still be must overlap.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from levmod.core.problem import quote
from levmod_tools.games.verbal.equation import Solution
from levmod_tools.games.verbal.general import plan
from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.general.formula import Formula
from levmod_tools.games.verbal.general.level import Cases, Sieve, Totals, members
from levmod_tools.games.verbal.general.plan import Choices
from levmod_tools.games.verbal.solver import in_order

Report = Callable[[float], None]

# Sets the size of a batch, and so the memory in use and the time between reports.
_VALUES_AT_ONCE = 10_000


def each_solution(
    puzzle: Cryptarithm, limit: int, report: Report = lambda _: None
) -> Iterator[Solution]:
    """Every solution, or `limit` of them if there are more, in order of their digits.

    `report` often gets the share that is done, and may raise an error to end the search.
    """
    return in_order(islice(_rows(puzzle, report), limit), puzzle.letters())


def why_impossible(puzzle: Cryptarithm) -> str | None:
    """A reason that shows at a glance that there is no solution, if there is such a reason."""
    letters, base = len(puzzle.letters()), puzzle.base
    if letters > base:
        return f"it has {letters} different letters and base {base} has only {base} digits"
    if len(puzzle.leading()) == base:
        return f"all {base} letters start a word, so none of them can be 0"
    choices = plan.first_choices(puzzle)
    for formula, text in zip(puzzle.formulas, str(puzzle).split("; "), strict=True):
        if formula.divides_by_zero():
            return f"{quote(text)} divides by 0"
        if not plan.could_hold(formula, choices):
            return f"the sides of {quote(text)} can never be the same size"
    return None


class _Batch(NamedTuple):
    """Partial solutions that have reached the same letter, as a list for each quantity."""

    free: list[int]  # The digits not yet taken.
    taken: list[int]  # The digits so far, a byte for each of the puzzle's letters.
    totals: list[Totals]  # For each formula.

    def part(self, start: int, size: int) -> "_Batch":
        cut = itemgetter(slice(start, start + size))
        return _Batch(cut(self.free), cut(self.taken), [list(map(cut, t)) for t in self.totals])


class _Level:
    """Gives one letter its digits."""

    def __init__(self, letter: str, later: list[str], formulas: list[Formula], choices: Choices):
        self._allowed = sum(1 << digit for digit in choices[letter])
        self._byte = 256 ** list(choices).index(letter)
        self._sieves = {
            index: Sieve(formula, letter, later, choices)
            for index, formula in enumerate(formulas)
            if letter in formula.letters()
        }

    def extend(self, batch: _Batch) -> _Batch:
        options = [members(free & self._allowed) for free in batch.free]
        parents = [parent for parent, digits in enumerate(options) for _ in digits]
        cases = Cases(parents, list(chain.from_iterable(options)))
        for index, sieve in self._sieves.items():
            cases = sieve.sift(cases, batch.totals[index], batch.free)
        totals = [
            self._sieves[index].totals(cases, before)
            if index in self._sieves
            else [cases.add(column, 0) for column in before]
            for index, before in enumerate(batch.totals)
        ]
        return _Batch(cases.still_free(batch.free), cases.add(batch.taken, self._byte), totals)


def _rows(puzzle: Cryptarithm, report: Report) -> Iterator[list[int]]:
    """The digits of puzzle.letters() in each solution, as the search meets them."""
    formulas, choices = puzzle.formulas, plan.first_choices(puzzle)
    if len(choices) > puzzle.base or not plan.narrow(choices, formulas, lambda: report(0)):
        return
    order = plan.order(choices, formulas, puzzle.base)
    levels = [_Level(c, order[depth + 1 :], formulas, choices) for depth, c in enumerate(order)]
    values = sum(len(formula.inputs) + len(formula.steps) for formula in formulas)
    size = max(1, _VALUES_AT_ONCE // (values * puzzle.base))

    def descend(depth: int, batch: _Batch, done: float, share: float) -> Iterator[list[int]]:
        if depth == len(levels):
            yield from (list(taken.to_bytes(len(levels), "little")) for taken in batch.taken)
            return
        starts = range(0, len(batch.free), size)
        for start in starts:
            report(done)
            extended = levels[depth].extend(batch.part(start, size))
            yield from descend(depth + 1, extended, done, share / len(starts))
            done += share / len(starts)

    constants = [[[linear.constant] for linear in formula.inputs] for formula in formulas]
    yield from descend(0, _Batch([(1 << puzzle.base) - 1], [0], constants), 0, 1)
