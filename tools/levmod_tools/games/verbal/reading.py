"""Turns the text of a puzzle into what a solver takes."""

from levmod.core.problem import Problem, quote
from levmod_tools.games.verbal.equation import Equation, Side
from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.notation.parser import Chain, Sum, parse
from levmod_tools.games.verbal.notation.tokens import split


def read_puzzle(text: str, base: int = 10) -> Equation | Cryptarithm:
    """A plain addition comes back as an Equation, which has a faster search and explanations."""
    try:
        tokens = split(text)
        chains = parse(tokens)
        return (base == 10 and _as_addition(chains)) or Cryptarithm(tokens, chains, base)
    except Problem as problem:
        raise Problem(f"{quote(text)} {problem}") from None


def _as_addition(chains: list[Chain]) -> Equation | None:
    if len(chains) > 1 or len(chains[0]) > 2:
        return None
    left, right = map(_as_side, chains[0])
    return Equation(left, right) if left and right else None


def _as_side(terms: Sum) -> Side | None:
    side = []
    for sign, term in terms:
        if not isinstance(term, tuple) or not (word := "".join(term)).isalpha():
            return None
        side.append((sign, word))
    return tuple(side)
