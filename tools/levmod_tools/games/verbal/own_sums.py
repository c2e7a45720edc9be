"""Solves and grades the sums that a user wrote, and says why one cannot go into a deck."""

import re

from levmod.core.games.verbal import LONGEST
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.addition import as_addition
from levmod_tools.games.verbal.deck_search import Card, Triple
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.grade import grade
from levmod_tools.games.verbal.notation.pages import unnumbered
from levmod_tools.games.verbal.notation.parser import parse
from levmod_tools.games.verbal.notation.tokens import split
from levmod_tools.games.verbal.solver import solve
from levmod_tools.native import is_ascii, stably_sorted, stripped
from levmod_tools.wordfiles.letters import fold, is_latin, tidy

_AROUND = ' \t\0.?!,;"*`'  # Punctuation and markup on either side of a sum.
_BULLET = re.compile(r"^\s*[-\u2022]\s")
_MISFIT = "the displays fit only WORD + WORD = WORD, in the letters A to Z"


class OwnSums:
    def __init__(self, language: str = "") -> None:
        self.cards: list[Card] = []
        self.refused: list[tuple[str, str]] = []  # A sum as it was written, and why.
        self.too_hard: list[Card] = []  # Past the ceilings of the hardest grade, but kept in it.
        self._language = language
        self._seen: set[tuple[str, ...]] = set()

    def add(self, text: str) -> None:
        written = stripped(_BULLET.sub("", unnumbered(tidy(text))), _AROUND)
        try:
            words = _read_sum(fold(written, self._language) if is_latin(written) else written)
            if identity(words) in self._seen:
                raise Problem("it is already in the deck")
            card, is_graded = _solve(words)
        except Problem as problem:
            self.refused.append((" ".join(written.split()), problem.message))
            return
        self._seen.add(identity(words))
        self.cards.append(card)
        if not is_graded:
            self.too_hard.append(card)

    def notes(self) -> list[str]:
        return [f"Left out {quote(text)}: {cause}." for text, cause in self.refused] + [
            f"{Equation.addition(*card.words)} is harder than the {card.grade} sums; kept as one."
            for card in self.too_hard
        ]


def is_sum(text: str) -> bool:
    """Whether it is meant as one, however badly."""
    return "=" in text or "+" in text.strip("+")


def identity(words: Triple) -> tuple[str, ...]:
    """The same whichever addend comes first."""
    return tuple(sorted(words[:2])) + words[2:]


def _read_sum(text: str) -> Triple:
    """A subtraction becomes the addition that checks it."""
    try:
        puzzle = as_addition(parse(split(text)))
    except Problem as problem:
        raise Problem(f"it {problem}") from None
    if puzzle is None or not is_ascii(str(puzzle)):
        raise Problem(_MISFIT)
    totals, addends = stably_sorted(puzzle.without_minus(), key=len)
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
