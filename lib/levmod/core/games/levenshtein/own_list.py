"""A user's word list: lone words, and from format 2 on also graded pairs."""

from levmod.core.games.levenshtein import read_game_word
from levmod.core.own_file import OwnFile, nearest
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES
from levmod.core.text import DIGITS, made_of, read_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.dice import Dice

COMMAND = "words"  # The one that makes such files.
MAX_WORDS = 5000
MAX_PAIRS = 3000
FORMAT = "format 2"  # The first entry of a graded word list.
_TRIES = 11  # For a second word that differs. A list full of repeats must not hang the deal.


class OwnList:
    def __init__(self, file: OwnFile) -> None:
        self.file = file
        self._graded = self._states_format()
        self._headers = int(self._graded)  # To the file, that line is its first lone word.
        self.checked = self._headers  # How many of the file's entries are known to be good.
        self._words = file.count((CLASSIC,)) - self._headers
        if self._words > MAX_WORDS:
            raise file.problem("the file has over %d entries" % MAX_WORDS)
        if file.count(GRADES) > MAX_PAIRS:
            raise file.problem("the file has over %d pairs" % MAX_PAIRS)
        self._different = self._two_different()

    def read(self, line: str) -> list[str]:
        """The words of `OTTER`, or of `easy OTTER OUTER`."""
        fields = line.split()
        if len(fields) == 1 or not self._graded:
            return [read_game_word(line)]
        if len(fields) != 3 or fields[1].upper() == fields[2].upper():
            raise Problem("%s is not a word, or a grade and two different words" % quote(line))
        read_choice(fields[0], GRADES)
        return [read_game_word(fields[1]), read_game_word(fields[2])]

    def draw(self, grade: str, dice: "Dice") -> list[str]:
        """A pair of this grade or of the nearest. At CLASSIC, or with no pairs, any two words."""
        grade = nearest(grade, self.file.counts)
        if grade != CLASSIC:
            return self.file.entry(self.read, (grade,), dice.card(self.file.count((grade,))))
        words: list[str] = []
        for _ in range(1 + _TRIES):
            number = self._headers + dice.below(self._words)
            drawn = self.file.entry(self.read, (CLASSIC,), number)
            if drawn != words:
                words += drawn
            if len(words) == 2:
                return words
        return words + [word for word in self._different if word != words[0]][:1]

    def _states_format(self) -> bool:
        fields = self.file.first().lower().split()
        if len(fields) != 2 or fields[0] != FORMAT.split()[0] or not made_of(fields[1], DIGITS):
            return False
        if fields != FORMAT.split():
            cause = "has format %s, which this levmod cannot read; install a later one"
            raise self.file.refusal(cause % fields[1])
        return True

    def _two_different(self) -> list[str]:
        found: list[str] = []
        for _, words in self.file.entries(self.read, (CLASSIC,), self._headers):
            if words != found:
                found += words
            if len(found) == 2:
                return found
        raise self.file.refusal("needs two different words or more")
