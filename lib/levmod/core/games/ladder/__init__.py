"""The game of Ladder: from word to word by single edits, which the manual's wheel picks.

A line of ladders-GRADE.txt is the first word and then five fields for each rung: two digits, and
the four words on offer. The digits are the place of the right word and the kind of its edit. No
two edits of a rung are of one kind. So the way up is fixed, and the module shows whatever number
of steps makes the wheel point that way.

People print a rule seed's manual, so a seed must keep its wheel and its questions for good.
"""

from levmod.core.dice import Dice
from levmod.core.edgework import Edgework
from levmod.core.games.questions import OF_SERIAL, OF_WIDGETS, holds
from levmod.core.keys import SUB
from levmod.core.puzzle import CLASSIC, GRADES, Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Choices, Lists

# Kinds of edit. Those from 1 to 5 change the letter in that position.
START, ADD, DROP = 0, 6, 7
SPOKES = 8
OFFERS = 4
_FIELDS = 1 + OFFERS
_STREAM = 30


def wheel(rule_seed: int) -> list[int]:
    """The kinds, clockwise from START."""
    roll, left, kinds = Dice(rule_seed, _STREAM).below(5040), list(range(1, SPOKES)), [START]
    while left:
        roll, place = divmod(roll, len(left))  # There are 5040 orders of seven.
        kinds.append(left.pop(place))
    return kinds


def question(rule_seed: int, stage: int) -> tuple[int, int]:
    """Every other one of the list, since neighbours there ask about the same thing."""
    questions = OF_WIDGETS + OF_SERIAL
    first = Dice(rule_seed, _STREAM + 1).below(len(questions))
    return questions[(first + 2 * stage) % len(questions)]


class Climb(Puzzle):
    """Its words are the whole way up. The offers of rung 2 are numbered 21 to 24, and so on."""

    def __init__(self, line: str, rule_seed: int, edgework: Edgework) -> None:
        fields = line.split()
        words = [fields[0]]
        self.answers = []
        self.kinds = [START]
        for at in range(1, len(fields), _FIELDS):
            place, kind = divmod(int(fields[at]), 10)
            self.answers.append(10 * len(words) + place)
            self.kinds.append(kind)
            words.append(fields[at + place])
        working = [("RUNG %d" % rung, words[rung]) for rung in range(1, len(words))]
        super().__init__(words, [], 0, working)
        self.rule_seed = rule_seed
        self.wheel = wheel(rule_seed)
        self._line = line
        self._edgework = edgework
        self._show()

    def press(self, key: str, entry: str) -> bool:
        """The round takes the last rung's number, and every wrong one."""
        if key != SUB or entry != str(self.answer):
            return False
        if self.answer == self.answers[-1]:
            self.pages = [(self.words[-1], "TOP")]
            return False
        self.stage += 1
        self.notice = "RUNG", "%d/%d" % (self.stage + 1, len(self.answers))
        self._show()
        return True

    def clockwise(self) -> bool:
        return holds(question(self.rule_seed, self.stage), self._edgework)

    def _show(self) -> None:
        stage, spokes = self.stage, self.wheel
        steps = spokes.index(self.kinds[stage + 1]) - spokes.index(self.kinds[stage])
        word, at = self.words[stage], 2 + stage * _FIELDS
        self.answer = self.answers[stage]
        self.pages = [(word, "GO %d" % ((steps if self.clockwise() else -steps) % SPOKES))]
        for offer in self._line.split()[at : at + OFFERS]:
            self.pages.append((word, "%-6s%d%d" % (offer, stage + 1, len(self.pages))))


def deal(choices: "Choices", edgework: Edgework, lists: "Lists", dice: Dice) -> Puzzle:
    grade = choices.difficulty
    if grade == CLASSIC:
        grade = GRADES[dice.below(len(GRADES))]
    line = lists.entry("ladder/ladders-%s.txt" % grade, dice.card).decode()
    return Climb(line, choices.rule_seed, edgework)


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    assert isinstance(puzzle, Climb)
    rung, kind = "RUNG %d " % (puzzle.stage + 1), puzzle.kinds[puzzle.stage + 1]
    edit = "ADD" if kind == ADD else "DROP" if kind == DROP else "LETTER %d" % kind
    return [rung + ("IS A YES" if puzzle.clockwise() else "IS A NO"), rung + edit]
