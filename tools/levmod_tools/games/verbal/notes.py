"""Finds the sums of a user's deck that the board accepts, although they are unfair."""

from collections.abc import Iterator

from levmod.core.games.verbal.deck_line import read_deck_line
from levmod.core.problem import quote
from levmod.settings.own_file import entry_text
from levmod_tools.console import progress
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.solver import solve


def on_deck(name: str, data: bytes) -> Iterator[str]:
    with progress.bar("Solving the deck") as advance:
        for number, line in enumerate(progress.counting(data.split(b"\n"), advance), 1):
            if text := entry_text(line):
                equation = Equation.addition(*read_deck_line(text)[1][:3])
                if len(solve(equation, 2)) > 1:
                    yield (
                        f"in {quote(name)}, line {number}: {equation} has more than one solution,"
                        " so a right answer can strike. Remove that line."
                    )
