"""Tells a plain addition from the other puzzles that the notation allows."""

from levmod_tools.games.verbal.equation import Equation, Side
from levmod_tools.games.verbal.notation.parser import Chain, Sum
from levmod_tools.native import is_alpha


def as_addition(chains: list[Chain]) -> Equation | None:
    if len(chains) > 1 or len(chains[0]) > 2:
        return None
    left, right = map(_as_side, chains[0])
    return Equation(left, right) if left and right else None


def _as_side(terms: Sum) -> "Side | None":
    side = []
    for sign, term in terms:
        if not isinstance(term, tuple) or not is_alpha(word := "".join(term)):
            return None
        side.append((sign, word))
    return tuple(side)
