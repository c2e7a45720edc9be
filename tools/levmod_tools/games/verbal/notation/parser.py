"""Reads the tokens of any puzzle into trees. The text is only ever parsed, by this grammar.

puzzle    chain { ";" chain }
chain     sum "=" sum { "=" sum }
sum       [ "+" | "-" ] product { ( "+" | "-" ) product }
product   power { ( "*" | "/" ) signed }
signed    [ "-" ] power
power     ( word | "(" sum ")" ) [ "^" signed ]
"""

from collections.abc import Callable
from typing import TypeAlias

from levmod.core.problem import Problem, quote
from levmod_tools.games.verbal.notation.tokens import Token, Word

MAX_NESTING = 20  # Brackets and exponents, one inside another.
MAX_OPERATIONS = 200  # Of * / and ^ together.
MAX_EQUATIONS = 50

_END = ""
_NEEDS_EQUALS = "needs an = in each equation, as in SEND + MORE = MONEY"


class Pair:
    """A product, a quotient or a power."""

    def __init__(self, first: "Tree", sign: str, second: "Tree") -> None:
        self.first, self.sign, self.second = first, sign, second


Sum: TypeAlias = "list[tuple[int, Tree]]"  # Each term, after its sign as 1 or -1.
Tree: TypeAlias = "Word | Sum | Pair"
Chain: TypeAlias = "list[Sum]"  # Two or more parts that are all equal.


def parse(tokens: list[Token]) -> list[Chain]:
    """A Problem's message reads on from the puzzle's text."""
    if "=" not in tokens:
        raise Problem(_NEEDS_EQUALS)
    if tokens.count("=") > MAX_EQUATIONS:
        raise Problem(f"has more than the limit of {MAX_EQUATIONS} equations")
    return _Parser(tokens).puzzle()


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens + [_END]
        self._at = 0
        self._depth = 0
        self._operations = 0

    def puzzle(self) -> list[Chain]:
        chains = [self._chain()]
        while self._take(";"):
            chains.append(self._chain())
        self._expect(_END, _NEEDS_EQUALS)
        return chains

    def _chain(self) -> Chain:
        parts = [self._sum()]
        self._expect("=", _NEEDS_EQUALS)
        parts.append(self._sum())
        while self._take("="):
            parts.append(self._sum())
        return parts

    def _sum(self) -> Sum:
        terms: Sum = []
        sign = self._take("+", "-") or "+"
        while sign:
            terms.append((1 if sign == "+" else -1, self._product()))
            sign = self._take("+", "-")
        return terms

    def _product(self) -> Tree:
        tree = self._power()
        while sign := self._take("*", "/"):
            tree = self._pair(tree, sign, self._signed())
        return tree

    def _signed(self) -> Tree:
        return [(-1, self._power())] if self._take("-") else self._power()

    def _power(self) -> Tree:
        tree: Tree
        if self._take("("):
            tree = self._nested(self._sum)
            self._expect(")", "has a ( with no ) to close it")
        else:
            tree = self._word()
        return self._pair(tree, "^", self._nested(self._signed)) if self._take("^") else tree

    def _pair(self, first: Tree, sign: str, second: Tree) -> Pair:
        self._operations += 1
        if self._operations > MAX_OPERATIONS:
            raise Problem(f"has more than the limit of {MAX_OPERATIONS} of the signs * / and ^")
        return Pair(first, sign, second)

    def _nested(self, read: Callable[[], Tree]) -> Tree:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Problem(f"nests brackets and powers deeper than the limit of {MAX_NESTING}")
        tree = read()
        self._depth -= 1
        return tree

    def _word(self) -> Word:
        word = self._tokens[self._at]
        if isinstance(word, str):
            where = f"after {self._quote(self._at - 1)}" if self._at else f"before {quote(word)}"
            raise Problem(f"lacks a word {where}")
        if word[0] == "0" and len(word) > 1:
            raise Problem(f"holds {self._quote(self._at)}, but no number starts with 0")
        self._at += 1
        return word

    def _take(self, sign: str, other: str | None = None) -> str:
        """The next token if it is one of these, or else nothing."""
        token = self._tokens[self._at]
        if isinstance(token, str) and token in (sign, other):
            self._at += 1
            return token
        return ""

    def _expect(self, sign: str, otherwise: str) -> None:
        """What must follow a whole sum."""
        token = self._tokens[self._at]
        if token == sign:
            self._at += 1
        elif token == ")":
            raise Problem("has a ) with no ( to open it")
        elif token == "(" or isinstance(token, tuple):
            before, after = self._quote(self._at - 1), self._quote(self._at)
            raise Problem(f"needs a sign, such as + or *, between {before} and {after}")
        else:
            raise Problem(otherwise)

    def _quote(self, index: int) -> str:
        return quote("".join(self._tokens[index]))
