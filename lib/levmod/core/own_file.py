"""A list of the user's, in which any entry can be found again without holding the file in memory.

The index says only how many lines of each kind start in each block of the file. It is made at
start-up, so it must be quick, and an entry is checked when it is read.
"""

from array import array

from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES
from levmod.core.utf8 import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    Reader = Callable[[str], list[str]]  # Gives an entry's fields, or raises Problem.

MAX_LINE = 200
MAX_FILE = 200_000

# An entry starts with a grade, or else it is a lone word. A line's kind is its place here.
KINDS = GRADES + (CLASSIC,)
_WORD = KINDS.index(CLASSIC)
_NO_ENTRY = len(KINDS)
_TALLIES = len(KINDS) + 1  # For each block.
# By its first byte, each grade's kind, and how the commands start such a line.
_BY_INITIAL = {ord(grade[0]): (kind, grade.encode() + b" ") for kind, grade in enumerate(GRADES)}
_UNGRADED = _WORD, b"\0"
_A, _Z = b"Az"
_BLOCKS = 64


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


def nearest(grade: str, counts: list[int]) -> str:
    """The nearest grade whose count is not 0, or else CLASSIC. A tie goes to the easier."""
    wanted = KINDS.index(grade)
    present = [(abs(i - wanted), i) for i in range(len(GRADES)) if counts[i]]
    return GRADES[min(present)[1]] if present and grade != CLASSIC else CLASSIC


def _kind(line: bytes) -> int:
    """A bad line is an entry of some kind, so that it is named when it is read."""
    if line.strip().isalpha():
        return _WORD
    fields = line.split(None, 2)[:2]
    if not b"".join(fields).isalpha():  # Bare letters need no decoding.
        try:
            fields = entry_text(line).encode().split()
        except Problem:
            return _WORD
    if len(fields) < 2:
        return _WORD if fields else _NO_ENTRY
    return _BY_INITIAL.get(fields[0].lower()[0], _UNGRADED)[0]


def _tally(data: bytes) -> list[int]:
    """How many of these lines are of each kind.

    The board is slow to cut a line out, so the usual lines are counted where they stand.
    """
    tallies = [0] * _TALLIES
    if data and (alike := _all_alike(data)):
        kind, lines = alike
        tallies[kind] = lines
        return tallies
    start = 0
    while end := data.find(b"\n", start) + 1:
        kind, grade = _BY_INITIAL.get(data[start], _UNGRADED)
        if not (data.startswith(grade, start) and _A <= data[start + len(grade)] <= _Z):
            kind = _kind(data[start : end - 1])
        tallies[kind] += 1
        start = end
    return tallies


def _all_alike(data: bytes) -> tuple[int, int] | None:
    """The kind and the number of the lines, if they are plainly all of one kind.

    Each search through the largest lists adds a twentieth of a second to start-up.
    """
    end = b"\r\n" if data.endswith(b"\r\n") else b"\n"
    kind, grade = _BY_INITIAL.get(data[0], _UNGRADED)
    if data.startswith(grade):
        if not data.startswith(grade, data.rfind(b"\n", 0, -1) + 1):
            return None  # The last line differs, which saves the searches.
        lines = data.count(b"\n")
        alike = data.count(b"\n" + grade) + 1 == lines
        return (kind, lines) if alike and b"#" not in data and b" " + end not in data else None
    letters = data.replace(end, b"")
    if data[:1].isalpha() and letters.isalpha() and end * 2 not in data:
        return _WORD, (len(data) - len(letters)) // len(end)
    return None


def _read_to(file: "IO[bytes]", end: int) -> bytes:
    """The next lines that start before this offset, each with its line end.

    It finds where they stop and reads them at once, since the board is slow to join two pieces.
    """
    start = file.tell()
    if start >= end:
        return b""
    file.seek(end - 1)
    file.readline(MAX_LINE)
    size = file.tell() - start
    file.seek(start)
    data = file.read(size)
    return data + b"\n" if data and not data.endswith(b"\n") else data


class OwnFile:
    """The file that the setting `key` names, and that `levmod COMMAND` can make."""

    def __init__(
        self, opener: "Callable[[], IO[bytes]]", name: str, key: str, command: str
    ) -> None:
        self._open = opener
        self._name = name
        self._key = key
        self._command = command
        self._tallies = array("H")
        self.counts = [0] * _TALLIES  # Of each of KINDS.
        try:
            with self._open() as file:
                size = file.seek(0, 2)
                if size > MAX_FILE:
                    raise self.problem("the file is over %d bytes" % MAX_FILE)
                self._size = size // _BLOCKS + 1
                file.seek(0)
                for start in range(0, size, self._size):
                    for kind, tally in enumerate(_tally(_read_to(file, start + self._size))):
                        self._tallies.append(tally)
                        self.counts[kind] += tally
        except OSError:
            raise self.refusal("is not a file on the drive")

    def count(self, kinds: tuple[str, ...]) -> int:
        return sum([self.counts[KINDS.index(kind)] for kind in kinds])

    def first(self) -> str:
        """The text of the first entry, if there is one."""
        return self.entry(lambda text: [text], KINDS, 0)[0] if self.count(KINDS) else ""

    def entry(self, read: "Reader", kinds: tuple[str, ...], number: int) -> list[str]:
        """The fields of one of the entries of these kinds, which are numbered from 0."""
        for _, fields in self.entries(read, kinds, number):
            return fields
        raise self._changed()

    def entries(
        self, read: "Reader", kinds: tuple[str, ...] = KINDS, skip: int = 0
    ) -> "Iterator[tuple[int, list[str]]]":
        """The line number and the fields of each entry of these kinds, after the first `skip`."""
        wanted = [KINDS.index(kind) for kind in kinds]
        lines_before = 0
        blocks = len(self._tallies) // _TALLIES
        for block in range(blocks if skip < self.count(kinds) else 0):
            tallies = self._tallies[block * _TALLIES : (block + 1) * _TALLIES]
            here = 0
            for kind in wanted:
                here += tallies[kind]
            if skip < here:
                for number, line in enumerate(self._lines(block), lines_before + 1):
                    if _kind(line) not in wanted:
                        continue
                    if skip:
                        skip -= 1
                        continue
                    try:
                        yield number, read(entry_text(line))
                    except Problem as problem:
                        raise self.problem("line %d: %s" % (number, problem.message))
            else:
                skip -= here
            lines_before += sum(tallies)

    def refusal(self, cause: str) -> Problem:
        return Problem("%s %s" % (quote(self._name), cause), self._key)

    def problem(self, cause: str) -> Problem:
        """One that the command could put right."""
        if not cause.endswith("UTF-8"):  # The command reads no other encoding either.
            cause += "; levmod %s can convert such a file" % self._command
        return Problem("in %s, %s" % (quote(self._name), cause), self._key)

    def _changed(self) -> Problem:
        return self.refusal("has changed; replug the module")

    def _lines(self, block: int) -> "Iterator[bytes]":
        """Those that start in a block, and no more of them than are asked for."""
        try:
            with self._open() as file:
                if block:  # Pass over a line that has started in the block before.
                    file.seek(block * self._size - 1)
                    file.readline(MAX_LINE)
                while file.tell() < (block + 1) * self._size and (line := file.readline(MAX_LINE)):
                    yield line.rstrip(b"\n")
        except OSError:
            raise self._changed()
