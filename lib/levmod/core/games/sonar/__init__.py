"""The game of Sonar: a word hides in a chart, and each ping tells its distance from a probe.

A line of charts-GRADE.txt is the probes and then the hiding places, in the order of their deal.
People print a rule seed's manual, so a seed must keep its charts for good.
"""

from levmod.core.dice import Dice
from levmod.core.distance import distance
from levmod.core.edgework import Edgework
from levmod.core.keys import PAGE, SUB
from levmod.core.puzzle import CLASSIC, GRADES, Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Choices, Lists

CHARTS = ("POND", "LAKE", "COVE", "REEF", "GULF", "DEEP")  # Two for each grade.
PLACES = (12, 24, 30)  # In a chart of each grade.
PROBES = 9  # They are numbered from 1, and are never hiding places.
FIRST_PLACE = 10  # The places are numbered on from this, in alphabetical order.
PINGS = 5
_STREAM = 20


def chart(number: int, rule_seed: int, lists: "Lists") -> list[str]:
    """The second chart of a grade is any but the first."""
    dice = Dice(rule_seed, _STREAM + number // 2)

    def choose(count: int) -> int:
        first = dice.below(count)
        return (first + 1 + dice.below(count - 1)) % count if number % 2 else first

    return lists.entry("sonar/charts-%s.txt" % GRADES[number // 2], choose).decode().split()


class Search(Puzzle):
    """Its words are the hidden one, and then each probe that has been pinged."""

    def __init__(self, name: str, words: list[str], place: int) -> None:
        word = words[PROBES + place]
        answer = FIRST_PLACE + sorted(words[PROBES:]).index(word)
        super().__init__([word], [], answer, [("HIDDEN", word)], name)
        self._line = " ".join(words[:PROBES])  # A list would take five times the room.
        self._show("")

    def press(self, key: str, entry: str) -> bool:
        """To hear an echo again costs no ping."""
        words = self.words
        if key == SUB and entry == str(self.answer):
            self.pages.insert(0, (words[0], "HIT"))
        if key != PAGE or len(entry) != 1 or entry == "0":
            return False
        word = self._line.split()[int(entry) - 1]
        if word not in words and len(words) <= PINGS:
            words.append(word)
        self._show(word)
        return True

    def _show(self, word: str) -> None:
        """This probe's echo if it has one, then the pings that are left, then the other echoes."""
        words, left = self.words, PINGS + 1 - len(self.words)
        others = [page for page in self.pages if page[0] not in (word, self.ask)]
        self.pages = [(self.ask, "1 PING" if left == 1 else "%d PINGS" % left)] + others
        if word in words:
            self.pages.insert(0, (word, "%d AWAY" % distance(word, words[0])))


def deal(choices: "Choices", edgework: Edgework, lists: "Lists", dice: Dice) -> Puzzle:
    name = choices.difficulty
    grade = dice.below(len(GRADES)) if name == CLASSIC else GRADES.index(name)
    place, half = divmod(dice.card(2 * PLACES[grade]), 2)
    number = 2 * grade + half
    return Search(CHARTS[number], chart(number, choices.rule_seed, lists), place)


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    word = puzzle.words[0]
    return ["IT ENDS WITH " + word[-1:], "STARTS WITH " + word[:1]]
