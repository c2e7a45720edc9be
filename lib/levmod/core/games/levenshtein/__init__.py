"""The game of Levenshtein Distance: two words, and the edgework that adjusts their distance."""

import struct

from levmod.core.dice import Dice
from levmod.core.distance import distance
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.puzzle import CLASSIC, ROW, Puzzle
from levmod.core.text import DIGITS, read_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.core.puzzle import Choices, Lists

SHORTEST = 4
LONGEST = ROW
_PAIR = "<2H"  # A shipped pair is stored as the line numbers of its two words.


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
    words = draw_words(choices, lists, dice)
    working = Working(distance(words[0], words[1]), edgework)
    return Puzzle(words, [(words[0], words[1])], working.answer, working.screens())


def draw_words(choices: "Choices", lists: "Lists", dice: Dice) -> list[str]:
    if choices.words:
        return choices.words
    if choices.word_file:
        words: list[str] = lists.own["levenshtein"].draw(choices.difficulty, dice)
    elif choices.difficulty == CLASSIC:
        words = [_word(lists, dice.below)] * 2
        while words[1] == words[0]:
            words[1] = _word(lists, dice.below)
    else:
        name = "levenshtein/pairs-%s.bin" % choices.difficulty
        first, second = struct.unpack(_PAIR, lists.entry(name, dice.card, struct.calcsize(_PAIR)))
        words = [_word(lists, lambda _: first), _word(lists, lambda _: second)]
    return words


def _word(lists: "Lists", choose: "Callable[[int], int]") -> str:
    return lists.entry("levenshtein/words.txt", choose).decode().strip()


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    _, ld = puzzle.working[0]  # To work the distance out again would stall the loop.
    working = Working(int(ld), edgework)
    if working.l_and_d:
        return ["SN HAS L AND D", "JUST TYPE LD"]
    return [
        "LD IS %d" % working.ld,
        "X IS LD * %d" % working.multiplier,
        "X IS %d" % working.x,
        "Y IS X + %d" % (working.y - working.x),
        "TYPE Y NOT Z",
    ]
