"""A word list or deck of the user's, found again through an index of a fixed size.

The board needs seconds to index the largest, and far longer to check it. So both go in short
steps, and every entry is checked again when it is read for a deal.
"""

from array import array

from levmod.core.games.levenshtein import read_game_word
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES
from levmod.core.text import read_choice
from levmod.core.utf8 import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    from levmod.core.dice import Dice
    from levmod.settings.settings_file import Opener

MAX_WORDS = 5000
MAX_PAIRS = 3000
MAX_LINE = 200
MAX_FILE = 200_000
FORMAT = "format 2"  # The first entry of a graded word list.

KINDS = GRADES + (CLASSIC,)  # An entry has a grade, or is a lone word.
_BLOCK = 64  # Bytes to read at a time. The board's readline() fetches them singly.


def entry_text(line: bytes) -> str:
    """The line without its comment, which may be in any encoding."""
    if len(line) >= MAX_LINE or b"\r" in line.rstrip():
        if b"\0" in line:
            decode(line)  # It is UTF-16, which explains the rest.
        if b"\r" in line.rstrip():
            raise Problem("lines end with a bare CR; save the file with LF or CRLF line ends")
        raise Problem("it is over %d bytes; put one entry a line" % MAX_LINE)
    entry = line.partition(b"#")[0].strip()
    return decode(entry).strip() if entry else ""


def read_plain_line(line: str) -> tuple[str, list[str]]:
    return CLASSIC, [read_game_word(line)]


def read_graded_line(line: str) -> tuple[str, list[str]]:
    """The kind and the words of `OTTER`, or of `easy OTTER OUTER`."""
    fields = line.split()
    if len(fields) == 1:
        return CLASSIC, [read_game_word(line)]
    if len(fields) != 3 or fields[1].upper() == fields[2].upper():
        raise Problem("%s is not a word, or a grade and two different words" % quote(line))
    return read_choice(fields[0], GRADES), [read_game_word(fields[1]), read_game_word(fields[2])]


def nearest(grade: str, counts: list[int]) -> str:
    """The nearest grade whose count is not 0, or else CLASSIC. A tie goes to the easier."""
    wanted = KINDS.index(grade)
    present = [(abs(i - wanted), i) for i in range(len(GRADES)) if counts[i]]
    return GRADES[min(present)[1]] if present and grade != CLASSIC else CLASSIC


class OwnFile:
    """The file that the setting `key` names. own_index fills in the attributes below."""

    reader: "Callable[[str], tuple[str, list[str]]]"  # Gives an entry's kind and its fields.
    command: str  # The one that makes such files.
    step: int  # Bytes from one mark to the next.

    def __init__(self, opener: "Opener", name: str, key: str) -> None:
        self._opener = opener
        self.name = name
        self.key = key
        self.count = 0
        self.start = 0  # The offset of what follows a line with the format.
        self.marks = array("H")  # How many entries start before each multiple of `step`.
        self.runs = bytearray()  # Of entries of one kind: length * len(KINDS) + place in KINDS.
        self.counts = [0] * len(KINDS)
        self.different: list[str] = []  # The first two lone words that differ.

    def open(self) -> "IO[bytes]":
        return self._opener("/" + self.name, "rb")

    def draw(self, grade: str, dice: "Dice") -> list[str]:
        """The fields of an entry of this grade, or of the nearest that the file has.

        At CLASSIC, or with no grades, a list gives a lone word and a deck any of its sums.
        """
        grade = nearest(grade, self.counts)
        wanted = KINDS.index(grade)
        if not self.counts[wanted]:
            return self.read(*self.find(dice.card(self.count)))[1]
        choose = dice.below if grade == CLASSIC else dice.card
        index = choose(self.counts[wanted])
        skip = index
        for run in self.runs:
            length, kind = divmod(run, len(KINDS))
            if kind != wanted:
                index += length
            elif skip < length:
                break
            else:
                skip -= length
        found, fields = self.read(*self.find(index))
        if found != grade:
            raise self._changed()
        return fields

    def find(self, index: int) -> tuple[int, bytes]:
        """An entry's offset and line."""
        low, high = 0, len(self.marks)
        while high - low > 1:
            middle = (low + high) // 2
            if self.marks[middle] <= index:
                low = middle
            else:
                high = middle
        skip = index - self.marks[low]
        try:
            with self.open() as file:
                for offset, entry in self.lines(file, max(low * self.step, self.start), _BLOCK):
                    if entry:
                        if not skip:
                            return offset, entry
                        skip -= 1
        except OSError:
            pass
        raise self._changed()

    def lines(self, file: "IO[bytes]", start: int, block: int) -> "Iterator[tuple[int, bytes]]":
        """The offset of each line that starts from here on, and the line if it holds an entry."""
        offset = file.seek(max(start - 1, 0))  # The byte before tells whether one starts here.
        rest = b""
        while True:
            data = file.read(block)
            lines = (rest + data).split(b"\n")
            if data and len(lines[-1]) < MAX_LINE:
                rest = lines.pop()
            for line in lines:
                if offset >= start:
                    # Most lines start with a letter, and need no decoding to tell.
                    is_entry = line[:1].isalpha() and len(line) < MAX_LINE
                    if line and not is_entry:
                        try:
                            is_entry = bool(entry_text(line))
                        except Problem as problem:
                            raise self._bad_line(offset, problem)
                    yield offset, line if is_entry else b""
                offset += len(line) + 1
            if not data:
                return

    def read(self, offset: int, line: bytes) -> tuple[str, list[str]]:
        try:
            return self.reader(entry_text(line))
        except Problem as problem:
            raise self._bad_line(offset, problem)

    def _bad_line(self, offset: int, problem: Problem) -> Problem:
        number = 1
        with self.open() as file:
            for at in range(0, offset, _BLOCK):
                number += file.read(min(_BLOCK, offset - at)).count(b"\n")
        return self.problem("line %d: %s" % (number, problem.message))

    def _changed(self) -> Problem:
        return Problem("%s has changed; replug the module" % quote(self.name), self.key)

    def problem(self, cause: str) -> Problem:
        if not cause.endswith("UTF-8"):  # The command reads no other encoding either.
            cause += "; levmod %s can convert such a file" % self.command
        return Problem("in %s, %s" % (quote(self.name), cause), self.key)
