"""Finds the repeats among millions of words."""

from collections.abc import Iterator, Sequence
from typing import cast

import numpy as np


def sift(words: Iterator[str]) -> tuple[Sequence[bytes], Sequence[bytes]]:
    """The first of each word, and the later ones, both in order. A word has up to eight letters."""
    # A set of millions would be too large, so each word is eight bytes of an array.
    packed = np.fromiter(words, "S8")
    keys = packed.view(np.uint64)
    order = keys.argsort(kind="stable")
    ordered, is_repeat = keys[order], np.zeros(len(keys), bool)
    is_repeat[order[1:]] = ordered[1:] == ordered[:-1]
    del order, ordered
    return cast(Sequence[bytes], packed[~is_repeat]), cast(Sequence[bytes], packed[is_repeat])
