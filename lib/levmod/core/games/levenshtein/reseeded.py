"""Levenshtein Distance under another rule seed: the same words, and other rules for the casing.

People print a rule seed's manual, so a seed must keep its rules for good.
"""

from levmod.core.dice import Dice
from levmod.core.distance import distance
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.games.levenshtein import draw_words
from levmod.core.games.questions import OF_SERIAL, OF_WIDGETS, count, holds
from levmod.core.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.puzzle import Choices, Lists

BRANCHES = "ABC"
_FIGURES = ("BATT", "INDICATR", "PORTTYPE", "LAST DIG")  # That a formula can use, as INFO has them.
_STREAM = 10


def questions(rule_seed: int) -> list[tuple[int, int]]:
    """The first that holds gives the branch, and one more branch follows them.

    The widgets have no bearing on the serial number, so one question of each leaves none rare.
    """
    dice = Dice(rule_seed, _STREAM)
    asked = [OF_WIDGETS[dice.below(len(OF_WIDGETS))], OF_SERIAL[dice.below(len(OF_SERIAL))]]
    pattern = dice.below(8)
    if pattern % 2:
        asked.reverse()
    return asked[:1] if pattern < 2 else asked


def branch_for(rule_seed: int, edgework: Edgework) -> int:
    return ([holds(question, edgework) for question in questions(rule_seed)] + [True]).index(True)


def formula(rule_seed: int, branch: int) -> tuple[int, int, int]:
    """Its shape, which no other branch has, its figure of the casing, and its constant."""
    roll = Dice(rule_seed, _STREAM + 1 + branch).below(len(_FIGURES) * 8)
    return (rule_seed + branch) % 3, roll % len(_FIGURES), 2 + roll // len(_FIGURES)


def total(shape: int, ld: int, number: int, constant: int) -> int:
    return (ld * constant + number, (ld + number) * constant, (number + constant) * ld)[shape]


def deal(choices: "Choices", edgework: Edgework, lists: "Lists", dice: Dice) -> Puzzle:
    words = draw_words(choices, lists, dice)
    ld = distance(words[0], words[1])
    branch = branch_for(choices.rule_seed, edgework)
    shape, figure, constant = formula(choices.rule_seed, branch)
    number = count(figure, edgework)
    working = [("LD", str(ld)), ("RULE", BRANCHES[branch]), (_FIGURES[figure], str(number))]
    answer = total(shape, ld, number, constant) % MODULUS
    return Puzzle(words, [(words[0], words[1])], answer, working)


def hints(puzzle: Puzzle, edgework: Edgework) -> list[str]:
    return ["%s IS %s" % step for step in puzzle.working]
