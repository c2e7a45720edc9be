"""What a desktop's Python does for the readers of words and sums, and MicroPython cannot.

The one-file page runs those readers on MicroPython, and has a module of its own under this name.
MicroPython's str knows only ASCII, its sort is not stable, and its dict keeps no order. So that
code takes such things from here, where each is the desktop's own and costs no time.
"""

import unicodedata
from collections.abc import Iterable
from math import gcd
from typing import TypeVar

__all__ = ["gcd"]

T = TypeVar("T")

stably_sorted = sorted
bit_count, bit_length = int.bit_count, int.bit_length

upper, casefold, translated = str.upper, str.casefold, str.translate
stripped, lines_of = str.strip, str.splitlines
is_ascii, is_alpha, is_alnum = str.isascii, str.isalpha, str.isalnum
is_upper, is_lower, is_title = str.isupper, str.islower, str.istitle
normalize = unicodedata.normalize


def unique(items: Iterable[T]) -> list[T]:
    """In order of first appearance."""
    return list(dict.fromkeys(items))


def is_latin_letter(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def is_shifted(character: str) -> bool:
    """Whether it is raised or lowered."""
    return unicodedata.decomposition(character).startswith(("<super>", "<sub>"))
