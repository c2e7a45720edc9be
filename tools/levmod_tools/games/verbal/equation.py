"""A plain addition, such as SEND + MORE = MONEY."""

from collections import namedtuple
from collections.abc import Mapping
from typing import TypeAlias

from levmod_tools.native import translated, unique

Side: TypeAlias = "tuple[tuple[int, str], ...]"  # Each word, after its sign as 1 or -1.
Solution: TypeAlias = "dict[str, int]"


class Equation(namedtuple("Equation", ("left", "right"))):
    left: Side
    right: Side

    @classmethod
    def addition(cls, first: str, second: str, total: str) -> "Equation":
        return cls(((1, first), (1, second)), ((1, total),))

    def words(self) -> list[str]:
        return [word for _, word in self.left + self.right]

    def letters(self) -> list[str]:
        """In order of first appearance."""
        return unique("".join(self.words()))

    def leading(self) -> set[str]:
        """The letters that cannot be 0."""
        return {word[0] for word in self.words() if len(word) > 1}

    def without_minus(self) -> tuple[list[str], list[str]]:
        """The words of each side, once every subtracted word has crossed to the other."""
        terms = list(self.left) + [(-sign, word) for sign, word in self.right]
        return [w for sign, w in terms if sign > 0], [w for sign, w in terms if sign < 0]

    def in_digits(self, solution: Mapping[str, int]) -> str:
        return translated(str(self), {ord(c): str(digit) for c, digit in solution.items()})

    def letter_values(self) -> tuple[int, int]:
        """The two sides when A is 1, Z is 26 and a word is the sum of its letters."""
        left, right = (
            sum(sign * (ord(c) - ord("A") + 1) for sign, word in side for c in word)
            for side in (self.left, self.right)
        )
        return left, right

    def __str__(self) -> str:
        return " = ".join(
            " ".join(("+ " if sign > 0 else "- ") + word for sign, word in side).lstrip("+ ")
            for side in (self.left, self.right)
        )
