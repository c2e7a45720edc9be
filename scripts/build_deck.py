"""Builds the shipped verbal arithmetic deck from the word list.

Run as `python scripts/build_deck.py`, after any change to the words or to the grading.
"""

from pathlib import Path

from datafile import GAMES, WORDS, Row, fixed_width, replace_unfit, write

from levmod.core.games.verbal import LONGEST
from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.deck_search import build_deck
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.solver import solve

PER_GRADE = 400


def search() -> dict[str, list[Row]]:
    words = [word for word in WORDS.read_text("ascii").split() if len(word) <= LONGEST]
    deck = build_deck(words, PER_GRADE)
    return {grade: [card.words for card in deck if card.grade == grade] for grade in GRADES}


def _line(words: Row) -> str:
    solutions = solve(Equation.addition(*words), 2)
    if len(solutions) != 1:
        raise SystemExit("{} + {} = {} does not have exactly one solution".format(*words))
    numbers = ["".join(str(solutions[0][letter]) for letter in word) for word in words]
    return " ".join([*words, *numbers])


def build(found: dict[str, list[Row]]) -> dict[Path, bytes]:
    """The contents of each file."""
    words = WORDS.read_text("ascii").split()
    files = {}
    for grade, sums in found.items():
        lines = [_line(row) for row in replace_unfit(sums, grade, words)]
        files[GAMES / "verbal" / f"sums-{grade}.txt"] = fixed_width(lines)
    return files


if __name__ == "__main__":
    write(build(search()))
