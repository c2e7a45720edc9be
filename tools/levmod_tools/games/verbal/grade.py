"""Grades a puzzle by the work that a person needs to solve it."""

from collections import namedtuple

from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.deduce import (
    Deducer,
    Guesses,
    Step,
    TooManyGuessesError,
    every_step,
)
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.trim import trim

# Only wrong guesses count, each followed until it fails. A double step reads two columns at once.
Effort = namedtuple("Effort", ("steps", "guesses", "double_steps"))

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
    for name in GRADES:
        if all(need <= most for need, most in zip(needs, CEILINGS[name])):
            return name
        if name == hardest:
            break
    return None
