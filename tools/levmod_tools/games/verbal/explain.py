"""The working for any sum or difference, as `levmod solve` prints it."""

from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.sentences import working
from levmod_tools.games.verbal.solver import solve, why_impossible


def explain(equation: Equation) -> list[str]:
    """A sentence a line."""
    if reason := why_impossible(equation):
        return [f"There is no solution: {reason}."]
    left, right = equation.without_minus()
    lines = working(str(equation), left, right, solve(equation, 2))
    if len(lines) > 2 and any(sign < 0 for sign, _ in equation.left + equation.right):
        lines.insert(0, f"Rewrite it as {' + '.join(left) or 0} = {' + '.join(right) or 0}.")
    return lines
