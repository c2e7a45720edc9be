"""What the search settles before it starts: each letter's digits, and the order of the letters."""

from collections.abc import Callable, Collection
from math import gcd

from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.general.formula import Formula

Choices = dict[str, list[int]]  # Each letter's digits, rising.


def first_choices(puzzle: Cryptarithm) -> Choices:
    leading = puzzle.leading()
    return {c: list(range(c in leading, puzzle.base)) for c in puzzle.letters()}


def could_hold(formula: Formula, choices: Choices) -> bool:
    """Whether its two sides can be of one size."""
    ends = {letter: (digits[0], digits[-1]) for letter, digits in choices.items()}
    return formula.can_balance([[linear.span(ends.__getitem__)] for linear in formula.inputs])[0]


def narrow(choices: Choices, formulas: list[Formula], tick: Callable[[], None]) -> bool:
    """Drops digits that are too small or too big, or taken. False if a letter is left with none."""

    def fits(letter: str, digit: int) -> bool:
        tick()
        trial = choices | {letter: [digit]}
        return all(could_hold(formula, trial) for formula in formulas)

    size = None
    while size != (size := sum(map(len, choices.values()))):
        for letter, digits in choices.items():
            for end in (0, -1):
                while digits and not fits(letter, digits[end]):
                    del digits[end]
            if len(digits) == 1:
                for others in choices.values():
                    if others is not digits and digits[0] in others:
                        others.remove(digits[0])
            if not all(choices.values()):
                return False
    return True


def modulus(formula: Formula, unknown: Collection[str]) -> int:
    """The unknown letters cannot change the balance modulo this. 0 means not at all.

    It is base ** n once the last n columns are known.
    """
    if not formula.exponents.isdisjoint(unknown):
        return 1
    return gcd(*[w for linear in formula.inputs for c, w in linear.weights.items() if c in unknown])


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
