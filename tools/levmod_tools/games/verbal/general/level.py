"""Gives one letter its digits, in many partial solutions at once.

A partial solution is a row that holds every digit of the base. First come the digits of the letters
that have one, in the order of the search, and then the free digits, rising. So whatever is linear
in the letters is a product of the rows with a matrix.
"""

from functools import cache

import numpy as np

from levmod_tools.games.verbal.general import plan
from levmod_tools.games.verbal.general.formula import Formula
from levmod_tools.games.verbal.general.spans import Numbers

Rows = Numbers

# With fewer rows than this, it is quicker to take them all further than to compare their sizes.
_WORTH_SIZING = 200


class Level:
    def __init__(self, depth: int, digits: Numbers, checks: list["Check"]) -> None:
        """`digits` tells for each digit of the base whether the letter may take it."""
        self._depth = depth
        self._allowed = digits
        self._by_columns = [c for c in checks if c.moduli[depth + 1] != c.moduli[depth]]
        self._by_size = [c for c in checks if c.moduli[depth + 1]]

    def extend(self, rows: Rows) -> Rows:
        """Each row with each digit that may yet lead to a solution."""
        depth = self._depth
        fits = self._allowed.take(rows[:, depth:])
        for check in self._by_columns:
            fits &= check.fit_the_columns(rows, depth)
        parents, picks = fits.nonzero()
        base = rows.shape[1]
        extended: Rows = rows.take(_moves(depth, base)[picks] + base * parents[:, None])
        for check in self._by_size:
            if len(extended) >= _WORTH_SIZING:
                extended = extended.compress(check.fit_in_size(extended, depth + 1), axis=0)
        return extended


@cache
def _moves(depth: int, base: int) -> Numbers:
    """For each free digit, the order of a row's places once that digit has been taken."""
    free = range(depth, base)
    orders = [[*range(depth), pick, *(place for place in free if place != pick)] for pick in free]
    return np.array(orders)


class Check:
    """What one equation says of partial solutions."""

    def __init__(self, formula: Formula, order: list[str], choices: plan.Choices) -> None:
        self._formula = formula
        self._weights = formula.weights(order)
        self._constants = formula.constants()
        self._ends = plan.ends([choices[letter] for letter in order])
        self._bounds: dict[int, tuple[Numbers, Numbers, Numbers]] = {}
        self.moduli = plan.moduli(formula, order)

    def fit_the_columns(self, rows: Rows, depth: int) -> Numbers:
        """For each row and each of its free digits. At the equation's last letter it is exact."""
        known = self._weights[:, :depth] @ rows[:, :depth].T + self._constants
        inputs = known[:, :, None] + self._weights[:, depth, None, None] * rows[:, depth:]
        return self._formula.holds(inputs, self.moduli[depth + 1])

    def fit_in_size(self, rows: Rows, known: int) -> Numbers:
        """For each row, whether its free digits can make the two sides of one size."""
        if known not in self._bounds:
            self._bounds[known] = self._arrange(known, rows.shape[1])
        matrix, floor, ceiling = self._bounds[known]
        digits = rows.T
        settled = self._weights[:, :known] @ digits[:known] + self._constants
        reach = np.minimum(np.maximum(matrix @ digits[known:], floor), ceiling)
        return self._formula.can_hold(settled[:, None] + reach)

    def _arrange(self, known: int, base: int) -> tuple[Numbers, Numbers, Numbers]:
        """The weights of the free digits at each input's least and most, and its outer bounds."""
        later = self._weights[:, known:]
        unused = np.zeros((len(later), base - self._weights.shape[1]), later.dtype)
        # The rearrangement inequality: a sum is greatest when big digits meet big weights.
        rising = np.sort(np.concatenate([later, unused], axis=1))
        outer = plan.reach(later, self._ends[:, known:, None])
        return np.array([rising[:, ::-1], rising]).swapaxes(0, 1), outer[:, :1], outer[:, 1:]
