"""An equation as a list of steps on whole numbers, whose last result must be 0.

Whatever is linear in the letters folds into one weight a letter, as an addition does. Divisions
are multiplied out, so the steps hold modulo any number, and nothing is ever rounded.
"""

import math
import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from levmod.core.problem import Problem
from levmod_tools.games.verbal.general import spans
from levmod_tools.games.verbal.general.spans import Numbers, Span
from levmod_tools.games.verbal.notation.parser import Pair, Tree
from levmod_tools.games.verbal.notation.tokens import Word

MAX_DIGITS = 3_000  # Decimal ones, in any value that a step could take. ABC ^ DEF just fits.
_TOO_BIG = 10**MAX_DIGITS
_MACHINE_SIZE = 2**62


class Linear(NamedTuple):
    """constant + sum(weight * digit). No weight is 0."""

    constant: int
    weights: dict[str, int]


_ZERO, _ONE = Linear(0, {}), Linear(1, {})


class Operation(NamedTuple):
    exact: Callable[[Numbers, Numbers], Numbers]
    rough: Callable[[Span, Span], Span]


_ADD = Operation(operator.add, spans.add)
_SUBTRACT = Operation(operator.sub, spans.subtract)
_MULTIPLY = Operation(operator.mul, spans.multiply)
_POWER = Operation(lambda root, exponent: root ** np.maximum(exponent, 0), spans.power)


class Formula(NamedTuple):
    """Values are numbered from 0: first the inputs, and then the result of each step."""

    inputs: list[Linear]
    steps: list[tuple[Operation, int, int]]
    divisors: list[int]  # Values that must not be 0.
    balance: int  # The value that must be 0.
    exponents: frozenset[str]  # The letters that stand in one.
    dtype: type  # Holds every value that an input or a step can take.

    def weights(self, letters: list[str]) -> Numbers:
        """A row for each input, and a column for each of these letters."""
        return np.array([[i.weights.get(c, 0) for c in letters] for i in self.inputs], self.dtype)

    def constants(self) -> Numbers:
        return np.array([[linear.constant] for linear in self.inputs], self.dtype)

    def divides_by_zero(self) -> bool:
        """Whatever the digits are."""
        return any(linear == _ZERO and i in self.divisors for i, linear in enumerate(self.inputs))

    def holds(self, inputs: Numbers, modulus: int) -> Numbers:
        """For each case, whether it balances modulo this. With 0, whether it is a solution."""
        values = list(inputs)
        for operation, first, second in self.steps:
            values.append(operation.exact(values[first], values[second]))
        balance = values[self.balance]
        # numpy divides by one number several times as fast as it takes a remainder.
        fits: Numbers = balance == (balance // modulus * modulus if modulus else 0)
        if not modulus:
            for divisor in self.divisors:
                fits &= values[divisor] != 0
        return fits

    def can_hold(self, inputs: Numbers) -> Numbers:
        """For each case, whether inputs within their spans might satisfy the equation."""
        values = list(inputs)
        for operation, first, second in self.steps:
            values.append(operation.rough(values[first], values[second]))
        least, most = values[self.balance]
        fits: Numbers = (least <= 0) & (most >= 0)
        for divisor in self.divisors:
            fits &= (values[divisor] != 0).any(axis=0)
        return fits


class _Result(NamedTuple):
    """A step's number, while the count of inputs is still open."""

    step: int
    span: tuple[int, int]
    letters: frozenset[str]


Whole = Linear | _Result


class Value(NamedTuple):
    top: Whole
    bottom: Whole = _ONE


class Builder:
    """Does the arithmetic of one equation on unknown values, and notes the steps."""

    def __init__(self, base: int) -> None:
        self._base = base
        self._steps: list[tuple[Operation, Whole, Whole]] = []
        self._divisors: list[Whole] = []
        self._exponents: set[str] = set()

    def equation(self, one: Tree, other: Tree) -> Formula:
        left, right = self._value(one), self._value(other)
        first, second = self._times(left.top, right.bottom), self._times(right.top, left.bottom)
        balance = self._plus(first, -1, second)
        used = [*(value for _, *pair in self._steps for value in pair), *self._divisors, balance]
        inputs: list[Linear] = []
        for value in used:
            if isinstance(value, Linear) and value not in inputs:
                inputs.append(value)

        def number(value: Whole) -> int:
            return inputs.index(value) if isinstance(value, Linear) else len(inputs) + value.step

        largest = max(abs(end) for value in used for end in self._span(value))
        return Formula(
            inputs,
            [(operation, number(a), number(b)) for operation, a, b in self._steps],
            [number(divisor) for divisor in self._divisors],
            number(balance),
            frozenset(self._exponents),
            np.int64 if largest < _MACHINE_SIZE else object,
        )

    def _value(self, tree: Tree) -> Value:
        if isinstance(tree, Pair):
            operation = {"*": self._product, "/": self._quotient, "^": self._power}[tree.sign]
            return operation(self._value(tree.first), self._value(tree.second))
        if isinstance(tree, list):
            return self._sum([(sign, self._value(term)) for sign, term in tree])
        return self._word(tree)

    def _word(self, word: Word) -> Value:
        constant, place = 0, 1
        weights: dict[str, int] = {}
        for symbol in reversed(word):
            if not symbol.isdigit():
                weights[symbol] = weights.get(symbol, 0) + place
            elif int(symbol) < self._base:
                constant += place * int(symbol)
            else:
                raise Problem(f"holds {symbol}, which is not a digit in base {self._base}")
            place *= self._base
        return Value(Linear(constant, weights))

    def _sum(self, terms: list[tuple[int, Value]]) -> Value:
        """Each term comes after its sign, as 1 or -1."""
        linear, others = [], []
        for sign, term in terms:
            if isinstance(term.top, Linear) and term.bottom == _ONE:
                linear.append((sign, term.top))
            else:
                others.append((sign, term))
        total = Value(_fold(linear))
        for sign, term in others:
            first = self._times(total.top, term.bottom)
            second = self._times(term.top, total.bottom)
            total = Value(self._plus(first, sign, second), self._times(total.bottom, term.bottom))
        return total

    def _product(self, first: Value, second: Value) -> Value:
        return Value(self._times(first.top, second.top), self._times(first.bottom, second.bottom))

    def _quotient(self, first: Value, second: Value) -> Value:
        self._divisors.append(second.top)
        return self._product(first, Value(second.bottom, second.top))

    def _power(self, root: Value, exponent: Value) -> Value:
        if exponent.bottom != _ONE:
            raise Problem("has an exponent that could be a fraction; write a root as a power")
        self._exponents |= _letters(exponent.top)
        result = self._raised(root, exponent.top)
        if self._span(exponent.top)[0] >= 0:
            return result
        # A negative exponent counts as 0 in a step, so one of these two is always 1.
        return self._quotient(result, self._raised(root, self._times(Linear(-1, {}), exponent.top)))

    def _plus(self, first: Whole, sign: int, second: Whole) -> Whole:
        if isinstance(first, Linear) and isinstance(second, Linear):
            return _fold([(1, first), (sign, second)])
        if sign > 0 and first == _ZERO:
            return second
        return self._step(_ADD if sign > 0 else _SUBTRACT, first, second)

    def _times(self, first: Whole, second: Whole) -> Whole:
        for factor, other in ((first, second), (second, first)):
            if factor == _ONE:
                return other
            if isinstance(factor, Linear) and not factor.weights and isinstance(other, Linear):
                scaled = _fold([(factor.constant, other)])
                _require_room(self._span(scaled))
                return scaled
        return self._step(_MULTIPLY, first, second)

    def _raised(self, root: Value, exponent: Whole) -> Value:
        return Value(
            self._whole_power(root.top, exponent), self._whole_power(root.bottom, exponent)
        )

    def _whole_power(self, root: Whole, exponent: Whole) -> Whole:
        if root == _ONE:
            return root
        # Judged by logarithms, since working out a power that is too big could take for ever.
        largest = max(2, *map(abs, self._span(root)))
        if self._span(exponent)[1] > MAX_DIGITS / math.log10(largest):
            raise Problem(f"has a power that could pass the limit of {MAX_DIGITS:,} digits")
        if _letters(root) or _letters(exponent):
            return self._step(_POWER, root, exponent)
        return Linear(self._span(root)[0] ** max(self._span(exponent)[0], 0), {})

    def _step(self, operation: Operation, first: Whole, second: Whole) -> _Result:
        operands = (spans.between(*self._span(value)) for value in (first, second))
        (least,), (most,) = operation.rough(*operands)
        span = least, most
        _require_room(span)
        self._steps.append((operation, first, second))
        return _Result(len(self._steps) - 1, span, _letters(first) | _letters(second))

    def _span(self, value: Whole) -> tuple[int, int]:
        if isinstance(value, _Result):
            return value.span
        top, weights = self._base - 1, value.weights.values()
        return (
            value.constant + top * sum([weight for weight in weights if weight < 0]),
            value.constant + top * sum([weight for weight in weights if weight > 0]),
        )


def _fold(terms: Iterable[tuple[int, Linear]]) -> Linear:
    """The sum of these multiples."""
    constant = 0
    weights: dict[str, int] = {}
    for times, linear in terms:
        constant += times * linear.constant
        for letter, weight in linear.weights.items():
            weights[letter] = weights.get(letter, 0) + times * weight
    return Linear(constant, {letter: weight for letter, weight in weights.items() if weight})


def _letters(value: Whole) -> frozenset[str]:
    return frozenset(value.weights) if isinstance(value, Linear) else value.letters


def _require_room(span: tuple[int, int]) -> None:
    if max(map(abs, span)) >= _TOO_BIG:
        raise Problem(f"has a value that could pass the limit of {MAX_DIGITS:,} digits")
