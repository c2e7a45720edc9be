"""Turns the text of a puzzle into what a solver takes."""

from levmod.core.problem import Problem, quote
from levmod_tools.games.verbal.addition import as_addition
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.general.cryptarithm import Cryptarithm
from levmod_tools.games.verbal.notation.parser import parse
from levmod_tools.games.verbal.notation.tokens import split


def read_puzzle(text: str, base: int = 10) -> Equation | Cryptarithm:
    """A plain addition comes back as an Equation, which has a faster search and explanations."""
    try:
        tokens = split(text)
        chains = parse(tokens)
        return (base == 10 and as_addition(chains)) or Cryptarithm(tokens, chains, base)
    except Problem as problem:
        raise Problem(f"{quote(text)} {problem}") from None
