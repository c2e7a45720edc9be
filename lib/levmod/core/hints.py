"""The steps towards a puzzle's answer, short of the answer itself."""

from levmod.core.distance import distance
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.games.levenshtein import Working
from levmod.core.puzzle import Puzzle
from levmod.core.text import DIGITS, made_of


def _for_words(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    working = Working(distance(puzzle.words[0], puzzle.words[1]), edgework)
    if working.l_and_d:
        return ["SN HAS L AND D", "JUST TYPE LD"]
    return [
        "LD IS %d" % working.ld,
        "X IS LD * %d" % working.multiplier,
        "X IS %d" % working.x,
        "Y IS X + %d" % (working.y - working.x),
        "TYPE Y NOT Z",
    ]


def _for_sums(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    """Each letter that is not asked for, from the left of the total, where a solver starts."""
    steps: list[str] = []
    for word, number in reversed(puzzle.working):
        for letter, digit in zip(word.strip(), number.strip()):
            step = "%s IS %s" % (letter, digit)
            if letter not in puzzle.ask and step not in steps:
                steps.append(step)
    return steps


_GAMES = {"levenshtein": _for_words, "verbal": _for_sums}


def hints(game: str, puzzle: Puzzle, edgework: Edgework) -> list[str]:
    """A step is left out if its number happens to be the answer."""
    steps = []
    for step in _GAMES[game](puzzle, edgework) if game in _GAMES else []:
        last = step.split()[-1]
        if not (made_of(last, DIGITS) and int(last) % MODULUS == puzzle.answer):
            steps.append(step)
    return steps
