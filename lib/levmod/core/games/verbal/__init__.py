"""The game of Verbal Arithmetic: a sum in letters, and two letters whose digits are the answer."""

from levmod.core.dice import Dice
from levmod.core.edgework import Edgework
from levmod.core.puzzle import CLASSIC, GRADES, ROW, Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Choices, Lists

LONGEST = ROW - 1  # A sign stands before the word.


def deal(choices: "Choices", edgework: Edgework, lists: "Lists", dice: Dice) -> Puzzle:
    grade = choices.difficulty
    if choices.deck_file:
        puzzle: Puzzle = lists.own["verbal"].draw(grade, dice)
        return puzzle
    if grade == CLASSIC:
        grade = GRADES[dice.below(len(GRADES))]
    return pose(lists.entry("verbal/sums-%s.txt" % grade, dice.card).decode().split(), dice)


def pose(fields: list[str], dice: Dice) -> Puzzle:
    """Choose the question for a sum, which is given as three words and their three numbers."""
    words, numbers = fields[:3], fields[3:]
    digit = dict(zip("".join(words), "".join(numbers)))
    letters = sorted(digit)  # The board's dicts keep no order.
    tens = dice.letter("".join([c for c in letters if digit[c] != "0"]))
    units = dice.letter("".join([c for c in letters if c != tens]))
    pages = [
        (_right(words[0]), _right("+" + words[1])),
        (_right("=" + words[2]), _right(tens + units + "=?")),
    ]
    working = [(_right(word), _right(number)) for word, number in zip(words, numbers)]
    return Puzzle(words, pages, int(digit[tens] + digit[units]), working, tens + units)


def _right(text: str) -> str:
    return " " * (ROW - len(text)) + text


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    """Each letter that is not asked for, from the left of the total, where a solver starts."""
    steps: list[str] = []
    for word, number in reversed(puzzle.working):
        for letter, digit in zip(word.strip(), number.strip()):
            step = "%s IS %s" % (letter, digit)
            if letter not in puzzle.ask and step not in steps:
                steps.append(step)
    return steps
