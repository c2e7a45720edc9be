"""Any puzzle that is more than a plain addition."""

from collections.abc import Mapping
from itertools import pairwise
from string import ascii_lowercase, digits

from levmod.core.problem import Problem
from levmod_tools.games.verbal.general.formula import Builder
from levmod_tools.games.verbal.notation.parser import Chain
from levmod_tools.games.verbal.notation.tokens import Token, Word, written

NUMERALS = digits + ascii_lowercase  # Small, so that nobody takes them for the puzzle's letters.
BASES = range(2, len(NUMERALS) + 1)


class Cryptarithm:
    def __init__(self, tokens: list[Token], chains: list[Chain], base: int) -> None:
        """A Problem's message reads on from the puzzle's text."""
        self.tokens = tokens
        self.base = base
        self.formulas = [
            Builder(base).equation(left, right)
            for chain in chains
            for left, right in pairwise(chain)
        ]
        if not self.letters():
            raise Problem("has no letters to solve for")

    def equations(self) -> list[str]:
        """The text of each formula."""
        chains = (chain.split(" = ") for chain in str(self).split("; "))
        return [f"{left} = {right}" for parts in chains for left, right in pairwise(parts)]

    def words(self) -> list[Word]:
        return [token for token in self.tokens if isinstance(token, tuple)]

    def letters(self) -> list[str]:
        """In order of first appearance."""
        symbols = dict.fromkeys(symbol for word in self.words() for symbol in word)
        return [symbol for symbol in symbols if not symbol.isdigit()]

    def leading(self) -> set[str]:
        """The letters that cannot be 0."""
        return {word[0] for word in self.words() if len(word) > 1 and not word[0].isdigit()}

    def in_digits(self, solution: Mapping[str, int]) -> str:
        def filled(word: Word) -> Word:
            return tuple(NUMERALS[solution[c]] if c in solution else c for c in word)

        return written([filled(t) if isinstance(t, tuple) else t for t in self.tokens])

    def __str__(self) -> str:
        return written(self.tokens)
