"""What the search settles before it starts: each letter's digits, and the order of the letters."""

from collections.abc import Callable, Collection, Iterable
from itertools import compress
from math import gcd

import numpy as np

from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.general.formula import Formula
from levmod_tools.games.verbal.general.spans import Numbers

Choices = dict[str, list[int]]  # Each letter's digits, rising.


def first_choices(puzzle: Cryptarithm) -> Choices:
    leading = puzzle.leading()
    return {c: list(range(c in leading, puzzle.base)) for c in puzzle.letters()}


def ends(choices: Iterable[list[int]]) -> Numbers:
    """The lowest digit of each letter in one row, and the highest in another."""
    return np.array([(digits[0], digits[-1]) for digits in choices]).T


def reach(weights: Numbers, digits: Numbers) -> Numbers:
    """The span of each row of weights, given the ends() of the letters' digits in each case."""
    spans: Numbers = np.maximum(weights, 0) @ digits + np.minimum(weights, 0) @ digits[::-1]
    return spans.swapaxes(0, 1)


def could_hold(formula: Formula, letters: list[str], digits: Numbers) -> Numbers:
    """For each case, whether its two sides can be of one size."""
    return formula.can_hold(reach(formula.weights(letters), digits) + formula.constants()[:, None])


def narrow(choices: Choices, formulas: list[Formula], tick: Callable[[], None]) -> bool:
    """Drops digits that are too small or too big, or taken. False if a letter is left with none."""
    letters = list(choices)
    while True:
        trials = [(place, digit) for place, c in enumerate(letters) for digit in choices[c]]
        places, digits = np.array(trials).T
        is_tried = np.arange(len(letters))[:, None] == places
        cases = np.where(is_tried, digits, ends(choices.values())[:, :, None])
        fits = np.ones(len(trials), bool)
        for formula in formulas:
            tick()
            fits &= could_hold(formula, letters, cases)
        if fits.all():
            return True
        for place, digit in compress(trials, ~fits):
            choices[letters[place]].remove(digit)
        for own in choices.values():
            if len(own) == 1:
                for others in choices.values():
                    if others is not own and own[0] in others:
                        others.remove(own[0])
        if not all(choices.values()):
            return False


def modulus(formula: Formula, unknown: Collection[str]) -> int:
    """The unknown letters cannot change the balance modulo this. 0 means not at all.

    It is base ** n once the last n columns are known.
    """
    if not formula.exponents.isdisjoint(unknown):
        return 1
    return gcd(*[w for linear in formula.inputs for c, w in linear.weights.items() if c in unknown])


def moduli(formula: Formula, letters: list[str]) -> list[int]:
    """The modulus before each of these letters has its digit, and after the last."""
    return [modulus(formula, letters[known:]) for known in range(len(letters) + 1)]


def order(choices: Choices, formulas: list[Formula], base: int) -> list[str]:
    if len(formulas) == 1 and not formulas[0].steps:
        # One linear equation is best cut by size alone, as an addition is.
        weights = formulas[0].inputs[formulas[0].balance].weights
        return sorted(choices, key=lambda c: (len(choices[c]) > 1, -abs(weights.get(c, 0))))
    letters = [letter for letter, digits in choices.items() if len(digits) == 1]
    unknown = [letter for letter in choices if letter not in letters]
    while columns := [column for f in formulas if (column := _next_column(f, unknown, base))]:
        column = min(columns, key=len)
        letters += sorted(column, key=lambda letter: len(choices[letter]))
        unknown = [letter for letter in unknown if letter not in column]
    return letters + unknown


def _next_column(formula: Formula, unknown: list[str], base: int) -> list[str]:
    """The letters that keep its modulus from growing by a factor of the base."""
    if exponents := [letter for letter in unknown if letter in formula.exponents]:
        return exponents
    wanted = base * modulus(formula, unknown)
    return [
        letter
        for letter in unknown
        if wanted and any(linear.weights.get(letter, 0) % wanted for linear in formula.inputs)
    ]
