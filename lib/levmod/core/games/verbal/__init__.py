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
        fields = lists.own_deck.draw(grade, dice)
    else:
        if grade == CLASSIC:
            grade = GRADES[dice.below(len(GRADES))]
        fields = lists.draw("verbal/sums-" + grade, dice.card)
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
