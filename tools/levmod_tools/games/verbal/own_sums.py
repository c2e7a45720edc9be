"""Solves and grades the sums that a user wrote, and says why one cannot go into a deck."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from levmod.core.games.verbal import LONGEST
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.deck_search import Card, Triple
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.grade import grade
from levmod_tools.games.verbal.notation.pages import unnumbered
from levmod_tools.games.verbal.reading import read_puzzle
from levmod_tools.games.verbal.solver import solve
from levmod_tools.wordfiles.letters import fold, is_latin, tidy

_AROUND = ' \t\0.?!,;"*`'  # Punctuation and markup on either side of a sum.
_BULLET = re.compile(r"^\s*[-\u2022]\s")
_MISFIT = "the displays fit only WORD + WORD = WORD, in the letters A to Z"


class OwnSums(NamedTuple):
    cards: list[Card]
    refused: list[tuple[str, str]]  # A sum as it was written, and why.
    too_hard: list[Card]  # Among the cards: past the ceilings of the hardest grade, but kept in it.

    def notes(self) -> list[str]:
        return [f"Left out {quote(text)}: {cause}." for text, cause in self.refused] + [
            f"{Equation.addition(*card.words)} is harder than the {card.grade} sums; kept as one."
            for card in self.too_hard
        ]


def solve_sums(texts: Iterable[str], language: str = "") -> OwnSums:
    sums = OwnSums([], [], [])
    seen = set()
    for text in texts:
        written = _BULLET.sub("", unnumbered(tidy(text))).strip(_AROUND)
        try:
            words = _read_sum(fold(written, language) if is_latin(written) else written)
            if identity(words) in seen:
                raise Problem("it is already in the deck")
            card, is_graded = _solve(words)
        except Problem as problem:
            sums.refused.append((" ".join(written.split()), problem.message))
            continue
        seen.add(identity(words))
        sums.cards.append(card)
        if not is_graded:
            sums.too_hard.append(card)
    return sums


def is_sum(text: str) -> bool:
    """Whether it is meant as one, however badly."""
    return "=" in text or "+" in text.strip("+")


def identity(words: Triple) -> tuple[str, ...]:
    """The same whichever addend comes first."""
    return (*sorted(words[:2]), words[2])


def _read_sum(text: str) -> Triple:
    """A subtraction becomes the addition that checks it."""
    try:
        puzzle = read_puzzle(text)
    except Problem as problem:
        raise Problem(problem.message.replace(quote(text), "it", 1)) from None
    if not isinstance(puzzle, Equation) or not str(puzzle).isascii():
        raise Problem(_MISFIT)
    totals, addends = sorted(puzzle.without_minus(), key=len)
    if (len(addends), len(totals)) != (2, 1):
        raise Problem(_MISFIT)
    longest = max(puzzle.words(), key=len)
    if len(longest) > LONGEST:
        raise Problem(f"{quote(longest)} does not fit the displays, which take {LONGEST} letters")
    return addends[0], addends[1], totals[0]


def _solve(words: Triple) -> tuple[Card, bool]:
    equation = Equation.addition(*words)
    solutions = solve(equation, 2)
    if not solutions:
        raise Problem("it has no solution")
    if len(solutions) > 1:
        raise Problem("it has several solutions")
    if len(solutions[0]) < 2:
        raise Problem("a question needs two different letters")
    name = grade(equation, solutions[0])
    return Card.solved(name or GRADES[-1], words, solutions[0]), name is not None
