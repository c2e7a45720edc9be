"""The game of Levenshtein Distance: two words, and the edgework that adjusts their distance."""

from levmod.core.dice import Dice
from levmod.core.distance import distance
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.puzzle import CLASSIC, ROW, Puzzle
from levmod.core.text import DIGITS, read_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Choices, Lists

SHORTEST = 4
LONGEST = ROW
_TRIES = 11  # For a second word that differs. A list full of repeats must not hang the deal.


def read_game_word(text: str) -> str:
    return read_word(text, SHORTEST, LONGEST)


class Working:
    """Each step from the distance to the answer. X, Y and Z play no part when `l_and_d`."""

    def __init__(self, ld: int, edgework: Edgework) -> None:
        serial = edgework.serial
        self.ld = ld
        self.l_and_d = "L" in serial and "D" in serial
        self.multiplier = max(edgework.batteries, 1)
        self.x = ld * self.multiplier
        self.port_types = edgework.port_types()
        self.indicators = len(edgework.indicators)
        self.y = self.x + self.port_types * self.indicators
        self.digit_sum = sum([int(c) for c in serial if c in DIGITS])
        self.z = self.y - any(digit in serial for digit in str(self.digit_sum))  # Only a decoy.
        self.answer = ld if self.l_and_d else self.y % MODULUS

    def screens(self) -> list[tuple[str, str]]:
        if self.l_and_d:
            return [("LD", str(self.ld)), ("SN HAS", "L AND D")]
        steps = (("LD", self.ld), ("X", self.x), ("Y", self.y), ("DECOY Z", self.z))
        return [(label, str(value)) for label, value in steps]


def deal(choices: "Choices", edgework: Edgework, lists: "Lists", dice: Dice) -> Puzzle:
    words = choices.words or _draw_words(choices, lists, dice)
    working = Working(distance(words[0], words[1]), edgework)
    return Puzzle(words, [(words[0], words[1])], working.answer, working.screens())


def _draw_words(choices: "Choices", lists: "Lists", dice: Dice) -> list[str]:
    if choices.word_file:
        own = lists.own_words
        words = own.draw(choices.difficulty, dice)
        if len(words) == 2:  # A graded pair.
            return words
        for _ in range(_TRIES):
            second = own.draw(CLASSIC, dice)
            if second != words:
                return words + second
        return words + [word for word in own.different if word != words[0]][:1]
    if choices.difficulty != CLASSIC:
        return lists.draw("levenshtein/pairs-" + choices.difficulty, dice.card)
    words = lists.draw("levenshtein/words", dice.below) * 2
    while words[1] == words[0]:
        words[1] = lists.draw("levenshtein/words", dice.below)[0]
    return words
