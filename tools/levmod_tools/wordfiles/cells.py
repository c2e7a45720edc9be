"""Cuts lines into cells, and tells what a cell holds."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from levmod_tools.wordfiles.letters import PIECE, tidy, words_in

Row = list[str]

_BLANK = " "
# What people type between a word and its meaning: a dash or arrow, a colon, a bracket, a wide gap.
_TYPED = r"\s[-\u2013\u2014/=>\u2192]+(?=\s)|:\s|(?<=\S[^\s\d.)<:/])(?:[/=\u2013\u2192]|\s\(|\s\s+)"
_SEPARATORS = ["\t", ";", "|", _TYPED, ","]  # The likelier first: any sentence may have a comma.
_INSIDE_A_CELL = re.compile(r'"[^"]*"|\d,\d{3}\b')
SUM = re.compile(r"^(?=.*=).*\w(?: ?[+*\u2212\u00d7] ?| - )\w.*")  # Its signs part no cells.
_NUMBER = re.compile(r"(?i)\W*(?:nan|n/a|null)\W*|(?!.*(?:[^\W\d]{4}|[.)] ?[^\W\d]|=)).*\d.*")
LONGEST_TERM = 3  # In words, as in "to give up".


def split(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[Row]:
    if not separator:
        return ([line] for line in lines)
    if separator == _BLANK:
        return map(str.split, lines)
    if separator == _TYPED:
        return map(re.compile(_TYPED + "|,").split, lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def find_separator(lines: list[str], is_spreadsheet: bool, has_columns: bool) -> str:
    """Nothing for running text, or one entry a line. The user may say that it `has_columns`."""
    lines = list(filter(is_filled, _INSIDE_A_CELL.sub("_", tidy("".join(lines))).splitlines()))
    if not lines or max(map(len, lines)) >= PIECE // 2:
        return ""
    widths = {mark: [_width(line, mark) for line in lines] for mark in _SEPARATORS}
    mark = min(widths, key=lambda mark: widths[mark].count(1))
    is_used = len(lines) - widths[mark].count(1) >= (1 if is_spreadsheet else 2)
    if is_used and (is_spreadsheet or mark == "\t" or not is_prose(list(split(lines, mark)))):
        return mark
    tagged = [any(map(str.isdigit, s.split())) and len(words_in(s)) in (2, 3) for s in lines]
    return _BLANK if has_columns or mostly(tagged) else ""


def _width(line: str, separator: str) -> int:
    cells = re.split(_TYPED, SUM.sub("sum", line)) if separator == _TYPED else line.split(separator)
    return max(1, sum(map(is_filled, cells)))


def is_prose(rows: list[Row]) -> bool:
    """Whether no column has a term in three rows of four."""
    terms = Counter(
        at for row in rows for at, cell in enumerate(row) if len(words_in(cell)) <= LONGEST_TERM
    )
    return 4 * max(terms.values(), default=0) < 3 * len(rows)


def is_filled(text: str) -> bool:
    return bool(re.search(r"\w", text))


def is_number(cell: str) -> bool:
    """In any notation, or a date, or a missing one. "12 kg" is, but "1. ox" is not."""
    return bool(_NUMBER.fullmatch(cell))


def mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
