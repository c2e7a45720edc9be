"""Arithmetic on whole numbers of which only the least and the most are known.

A span is an array of two rows, the least and the most, with a column for each case. Each result
holds every value that the operation can give, and is exact when its operands are.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]  # Of 64 bits where they are sure to fit, and otherwise Python's own.
Span = Numbers


def between(least: int, most: int) -> Span:
    """One case, of any size."""
    return np.array([[least], [most]], object)


def add(first: Span, second: Span) -> Span:
    return first + second


def subtract(first: Span, second: Span) -> Span:
    return first - second[::-1]


def multiply(first: Span, second: Span) -> Span:
    if min(first.min(), second.min()) >= 0:
        return first * second
    return _around([a * b for a in first for b in second])


def power(root: Span, exponent: Span) -> Span:
    """A negative exponent counts as 0."""
    exponent = np.maximum(exponent, 0)
    fewest, most = exponent
    if root.min() > 0:
        return root**exponent
    # The extremes lie at an end or at 0, under the least or the greatest odd or even exponent.
    roots = [*root, np.clip(0, *root)]
    exponents = [fewest, np.minimum(fewest + 1, most), np.maximum(most - 1, fewest), most]
    return _around([a**n for a in roots for n in exponents])


def _around(corners: list[Numbers]) -> Span:
    values = np.array(corners)
    return np.array([values.min(axis=0), values.max(axis=0)])
