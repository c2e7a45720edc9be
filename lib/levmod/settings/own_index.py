"""Indexes a user's word list or deck, a few lines at a step. The board drops it afterwards."""

from levmod.core.games.verbal.deck_line import MAX_DECK, read_deck_line
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import CLASSIC, GRADES
from levmod.core.text import DIGITS, made_of
from levmod.settings.own_file import (
    FORMAT,
    KINDS,
    MAX_FILE,
    MAX_PAIRS,
    MAX_WORDS,
    OwnFile,
    entry_text,
    read_graded_line,
    read_plain_line,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_INITIALS = "".join([grade[0] for grade in GRADES]).upper().encode()
_WORD = KINDS.index(CLASSIC)
_MARKS = 256  # At most.
_LEAST_STEP = 64
_FULL_RUN = 0xFF
_BLOCK = 512
_LINES_A_STEP = 24


def index_words(own: OwnFile) -> "Iterator[None]":
    own.reader, own.command = read_plain_line, "words"

    def classify(offset: int, line: bytes) -> "int | None":
        if not (own.count or own.start) and _states_format(own, line):
            own.reader, own.start = read_graded_line, offset + len(line) + 1
            return None
        kind = _grade(own, offset, line) if own.start else _WORD
        if kind != _WORD:
            if own.count - own.counts[_WORD] == MAX_PAIRS:
                raise own.problem("the file has over %d pairs" % MAX_PAIRS)
        elif own.counts[_WORD] == MAX_WORDS:
            raise own.problem("the file has over %d entries" % MAX_WORDS)
        elif len(own.different) < 2:
            word = own.read(offset, line)[1][0]
            if word not in own.different:
                own.different.append(word)
        return kind

    yield from _index(own, classify)
    if len(own.different) < 2:
        raise Problem("%s needs two different words or more" % quote(own.name), own.key)


def index_deck(own: OwnFile) -> "Iterator[None]":
    own.reader, own.command = read_deck_line, "deck"

    def classify(offset: int, line: bytes) -> int:
        if own.count == MAX_DECK:
            raise Problem("%s has over %d entries" % (quote(own.name), MAX_DECK), own.key)
        kind = _INITIALS.find(line[:1].upper())
        # A blank may come first. Or the line is bad, and is named.
        return kind if kind >= 0 else KINDS.index(own.read(offset, line)[0])

    yield from _index(own, classify)
    if not own.count:
        raise Problem("%s has no puzzles" % quote(own.name), own.key)


def _states_format(own: OwnFile, line: bytes) -> bool:
    try:
        fields = entry_text(line).lower().split()
    except Problem:
        return False  # It is named when it is read as a word.
    if len(fields) != 2 or fields[0] != FORMAT.split()[0] or not made_of(fields[1], DIGITS):
        return False
    if fields != FORMAT.split():
        cause = "%s has format %s, which this levmod cannot read; install a later one"
        raise Problem(cause % (quote(own.name), fields[1]), own.key)
    return True


def _grade(own: OwnFile, offset: int, line: bytes) -> int:
    """A line's place in KINDS. Lines of bare letters need no decoding to tell."""
    fields = line.split()
    if b"".join(fields).isalpha():
        kind = _WORD if len(fields) == 1 else _INITIALS.find(fields[0][:1].upper())
        if kind >= 0:
            return kind
    return KINDS.index(own.read(offset, line)[0])


def _index(own: OwnFile, classify: "Callable[[int, bytes], int | None]") -> "Iterator[None]":
    """`classify` gives a line's place in KINDS, or None if it is no entry after all."""
    lines = 0
    last = None
    try:
        with own.open() as file:
            size = file.seek(0, 2)
            if size > MAX_FILE:
                raise own.problem("the file is over %d bytes" % MAX_FILE)
            own.step = max(size // _MARKS + 1, _LEAST_STEP)
            for offset, entry in own.lines(file, 0, _BLOCK):
                kind = classify(offset, entry) if entry else None
                if kind is not None:
                    while len(own.marks) * own.step <= offset:
                        own.marks.append(own.count)
                    if kind != last or own.runs[-1] + len(KINDS) > _FULL_RUN:
                        own.runs.append(kind)
                        last = kind
                    own.runs[-1] += len(KINDS)
                    own.counts[kind] += 1
                    own.count += 1
                lines += 1
                if lines % _LINES_A_STEP == 0:
                    yield
    except OSError:
        raise Problem("%s is not a file on the drive" % quote(own.name), own.key)
