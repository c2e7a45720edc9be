"""The lines of a user's deck of sums. A board without one does not import this."""

from levmod.core.games.verbal import LONGEST
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import GRADES
from levmod.core.text import DIGITS, made_of, read_choice, read_word

MAX_DECK = 2000


def read_deck_line(line: str) -> tuple[str, list[str]]:
    """The grade and the other six fields of `easy SEND MORE MONEY 9567 1085 10652`."""
    fields = line.split()
    if len(fields) != 7:
        raise Problem("%s is not a grade, three words and their three numbers" % quote(line))
    grade = read_choice(fields[0], GRADES)
    words = []
    for word in fields[1:4]:  # A comprehension would take one frame more than the board has left.
        words.append(read_word(word, 1, LONGEST))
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
