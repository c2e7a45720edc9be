"""Reads any puzzle. The text is only ever parsed, by this grammar.

puzzle    equation { ";" equation }
equation  sum "=" sum
sum       [ "+" | "-" ] product { ( "+" | "-" ) product }
product   power { ( "*" | "/" ) signed }
signed    [ "-" ] power
power     ( word | "(" sum ")" ) [ "^" signed ]
"""

from collections.abc import Callable
from contextlib import suppress

from levmod.core.problem import Problem, quote
from levmod_tools.games.verbal.equation import Equation, Side, read_equation
from levmod_tools.games.verbal.general.cryptarithm import NUMERALS, Cryptarithm
from levmod_tools.games.verbal.general.formula import Builder, Formula, Value
from levmod_tools.games.verbal.notation.tokens import Token, Word, spell_out_times, split

BASES = range(2, len(NUMERALS) + 1)
MAX_NESTING = 20  # Brackets and exponents, one inside another.
MAX_OPERATIONS = 200  # Of * / and ^ together.
MAX_EQUATIONS = 50

_END = ""
_ONE_EQUALS = "needs exactly one = in each equation, as in SEND + MORE = MONEY"


def read_puzzle(text: str, base: int = 10) -> Equation | Cryptarithm:
    """A plain addition comes back as an Equation, which has a faster search and explanations."""
    text = spell_out_times(text)
    if base == 10:
        with suppress(Problem):  # The commonest puzzle is read faster than any other is split.
            return read_equation(text)
    tokens = split(text)
    try:
        puzzle = Cryptarithm(tokens, _Parser(tokens, base).puzzle(), base)
    except Problem as problem:
        raise Problem(f"{quote(text)} {problem}") from None
    if not puzzle.letters():
        raise Problem(f"{quote(text)} has no letters to solve for")
    return _as_addition(puzzle) or puzzle


def _as_addition(puzzle: Cryptarithm) -> Equation | None:
    signs = {token for token in puzzle.tokens if isinstance(token, str)}
    letters_only = all(c.isalpha() for word in puzzle.words() for c in word)
    if puzzle.base != 10 or not signs <= set("+-=") or not letters_only:
        return None
    middle = puzzle.tokens.index("=")
    return Equation(_side(puzzle.tokens[:middle]), _side(puzzle.tokens[middle + 1 :]))


def _side(tokens: list[Token]) -> Side:
    pairs = zip(["+", *tokens], tokens, strict=False)
    return tuple(
        (-1 if sign == "-" else 1, "".join(t)) for sign, t in pairs if isinstance(t, tuple)
    )


class _Parser:
    """Its problems read on from the puzzle's text."""

    def __init__(self, tokens: list[Token], base: int) -> None:
        self._tokens = [*tokens, _END]
        self._at = 0
        self._depth = 0
        self._base = base
        self._build = Builder(base)

    def puzzle(self) -> list[Formula]:
        if "=" not in self._tokens:
            raise Problem(_ONE_EQUALS)
        if self._tokens.count(";") >= MAX_EQUATIONS:
            raise Problem(f"has more than the limit of {MAX_EQUATIONS} equations")
        if sum(map(self._tokens.count, "*/^")) > MAX_OPERATIONS:
            raise Problem(f"has more than the limit of {MAX_OPERATIONS} of the signs * / and ^")
        formulas = [self._equation()]
        while self._take(";"):
            formulas.append(self._equation())
        self._expect(_END, _ONE_EQUALS)
        return formulas

    def _equation(self) -> Formula:
        self._build = Builder(self._base)
        left = self._sum()
        self._expect("=", _ONE_EQUALS)
        return self._build.equation(left, self._sum())

    def _sum(self) -> Value:
        terms = []
        sign = self._take("+", "-") or "+"
        while sign:
            terms.append((1 if sign == "+" else -1, self._product()))
            sign = self._take("+", "-")
        return self._build.sum(terms)

    def _product(self) -> Value:
        value = self._power()
        while sign := self._take("*", "/"):
            operation = self._build.product if sign == "*" else self._build.quotient
            value = operation(value, self._signed())
        return value

    def _signed(self) -> Value:
        return self._build.sum([(-1, self._power())]) if self._take("-") else self._power()

    def _power(self) -> Value:
        if self._take("("):
            value = self._nested(self._sum)
            self._expect(")", "has a ( with no ) to close it")
        else:
            value = self._build.word(self._word())
        return self._build.power(value, self._nested(self._signed)) if self._take("^") else value

    def _nested(self, read: Callable[[], Value]) -> Value:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Problem(f"nests brackets and powers deeper than the limit of {MAX_NESTING}")
        value = read()
        self._depth -= 1
        return value

    def _word(self) -> Word:
        word = self._tokens[self._at]
        if isinstance(word, str):
            where = f"after {self._quote(self._at - 1)}" if self._at else f"before {quote(word)}"
            raise Problem(f"lacks a word {where}")
        if len(word) > 1 and word[0] == "0":
            raise Problem(f"holds {self._quote(self._at)}, but no number starts with 0")
        for symbol in word:
            if symbol.isdigit() and int(symbol) >= self._base:
                raise Problem(f"holds {symbol}, which is not a digit in base {self._base}")
        self._at += 1
        return word

    def _take(self, *signs: str) -> str:
        """The next token if it is one of these, or else nothing."""
        token = self._tokens[self._at]
        if isinstance(token, str) and token in signs:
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
