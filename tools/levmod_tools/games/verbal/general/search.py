"""Finds the solutions of any puzzle.

Letters take digits from the units column leftwards. Once n columns are known, an equation must hold
modulo base ** n. At every letter, the least and most that its sides can still be must overlap.
"""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from levmod.core.problem import quote
from levmod_tools.games.verbal.equation import Solution
from levmod_tools.games.verbal.general import plan
from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.general.level import Check, Level, Rows
from levmod_tools.games.verbal.solver import in_order

Report = Callable[[float], None]

# Sets the size of a batch, and so the memory in use and the time between reports.
_VALUES_AT_ONCE = 100_000
_LONG_VALUE = 30  # What a value of more than 64 bits counts as.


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
    digits = plan.ends(choices.values())[:, :, None]
    for formula, text in zip(puzzle.formulas, puzzle.equations(), strict=True):
        if formula.divides_by_zero():
            return f"{quote(text)} divides by 0"
        if not plan.could_hold(formula, list(choices), digits):
            return f"the sides of {quote(text)} can never be the same size"
    return None


def _rows(puzzle: Cryptarithm, report: Report) -> Iterator[list[int]]:
    """The digits of puzzle.letters() in each solution, as the search meets them."""
    formulas, choices = puzzle.formulas, plan.first_choices(puzzle)
    if len(choices) > puzzle.base or not plan.narrow(choices, formulas, lambda: report(0)):
        return
    order = plan.order(choices, formulas, puzzle.base)
    checks = [Check(formula, order, choices) for formula in formulas]
    allowed = np.array([[digit in choices[c] for digit in range(puzzle.base)] for c in order])
    levels = [Level(depth, digits, checks) for depth, digits in enumerate(allowed)]
    places = [order.index(letter) for letter in choices]
    values = sum(len(formula.inputs) + len(formula.steps) for formula in formulas)
    if any(formula.dtype is object for formula in formulas):
        values *= _LONG_VALUE
    size = max(1, _VALUES_AT_ONCE // (values * puzzle.base))

    def descend(depth: int, rows: Rows, done: float, share: float) -> Iterator[list[int]]:
        if depth == len(levels):
            yield from rows[:, places].tolist()
            return
        starts = range(0, len(rows), size)
        for start in starts:
            report(done)
            extended = levels[depth].extend(rows[start : start + size])
            yield from descend(depth + 1, extended, done, share / len(starts))
            done += share / len(starts)

    yield from descend(0, np.arange(puzzle.base)[None], 0, 1)
