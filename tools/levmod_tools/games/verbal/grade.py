"""Grades a puzzle by the work that a person needs to solve it."""

from typing import NamedTuple

from levmod_tools.games.verbal.deduce import (
    Deducer,
    Guesses,
    Step,
    TooManyGuessesError,
    every_step,
)
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.trim import trim


class Effort(NamedTuple):
    steps: int
    guesses: int  # Wrong ones, each followed until it fails.
    double_steps: int  # Steps that read two columns at once.


# The most effort of each kind that a grade allows. A puzzle gets the first grade that it fits.
CEILINGS = {
    "easy": Effort(steps=12, guesses=0, double_steps=0),
    "normal": Effort(steps=22, guesses=2, double_steps=2),
    "hard": Effort(steps=45, guesses=6, double_steps=6),
}


def effort(equation: Equation, solution: Solution, max_guesses: int) -> Effort:
    """Raises TooManyGuessesError past `max_guesses`."""
    deducer = Deducer(*equation.without_minus())
    steps = list(every_step(trim(deducer.prove(solution, max_guesses), deducer.start)))
    return Effort(
        steps=len(steps),
        guesses=sum(len(step.wrong) for step in steps if isinstance(step, Guesses)),
        double_steps=sum(isinstance(step, Step) and len(step.columns) == 2 for step in steps),
    )


def grade(equation: Equation, solution: Solution, hardest: str = "hard") -> str | None:
    """The grade of a puzzle with one solution, or None if it is harder than `hardest`."""
    try:
        needs = effort(equation, solution, CEILINGS[hardest].guesses)
    except TooManyGuessesError:
        return None
    for name, ceiling in CEILINGS.items():
        if all(need <= most for need, most in zip(needs, ceiling, strict=True)):
            return name
        if name == hardest:
            break
    return None
