"""A user's deck of sums."""

from levmod.core.games.verbal import LONGEST, pose
from levmod.core.games.verbal.solutions import solutions
from levmod.core.own_file import KINDS, OwnFile, nearest
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES, Puzzle
from levmod.core.text import DIGITS, made_of, read_choice, read_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from levmod.core.dice import Dice

COMMAND = "deck"  # The one that makes such files.
MAX_DECK = 2000


class OwnList:
    def __init__(self, file: OwnFile) -> None:
        self.file = file
        self.checked = 0  # How many of the file's entries are known to be good.
        if file.count(KINDS) > MAX_DECK:
            raise file.refusal("has over %d entries" % MAX_DECK)
        if not file.first():
            raise file.refusal("has no puzzles")

    def read(self, line: str) -> list[str]:
        return read_deck_line(line)[1]

    def draw(self, grade: str, dice: "Dice") -> Puzzle:
        """A sum of this grade or of the nearest. At CLASSIC it is any of them."""
        grade = nearest(grade, self.file.counts)
        kinds = KINDS if grade == CLASSIC else (grade,)
        puzzle = pose(self.file.entry(self.read, kinds, dice.card(self.file.count(kinds))), dice)

        def trial(answer: int) -> "Iterator[bool]":
            """Nothing has checked that a deck which was copied by hand has only fair sums."""
            for solution in solutions(puzzle.words, dict(zip(puzzle.ask, divmod(answer, 10)))):
                yield solution is not None

        puzzle.trial = trial
        return puzzle


def read_deck_line(line: str) -> tuple[str, list[str]]:
    """The grade and the other six fields of `easy SEND MORE MONEY 9567 1085 10652`."""
    fields = line.split()
    if len(fields) != 7:
        raise Problem("%s is not a grade, three words and their three numbers" % quote(line))
    grade = read_choice(fields[0], GRADES)
    words = [read_word(word, 1, LONGEST) for word in fields[1:4]]
    numbers = fields[4:]
    for word, number in zip(words, numbers):
        padded = len(number) > 1 and number[0] == "0"
        if len(number) != len(word) or padded or not made_of(number, DIGITS):
            raise Problem("%s cannot stand for %s" % (quote(number), quote(word)))
    letters, digits = "".join(words), "".join(numbers)
    pairs = len(set(zip(letters, digits)))
    if not pairs == len(set(letters)) == len(set(digits)) > 1:
        raise Problem("%s does not give each of its letters one digit of its own" % quote(line))
    if int(numbers[0]) + int(numbers[1]) != int(numbers[2]):
        raise Problem("'%s + %s' is not %s" % tuple(numbers))
    return grade, words + numbers
