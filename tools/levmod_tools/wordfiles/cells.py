"""Cuts lines into cells, and tells what a cell holds."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TypeAlias

from levmod_tools.native import lines_of, stripped
from levmod_tools.wordfiles.letters import PIECE, tidy, words_in

Row: TypeAlias = "list[str]"

_BLANK = r"\s+"
# What people type between a word and its meaning: a dash or arrow, a colon, a bracket, a wide gap.
_TYPED = r"\s[-\u2013\u2014/=>\u2192]+(?=\s)|:\s|(?<=\S[^\s\d.)<:/])(?:[/=\u2013\u2192]|\s\(|\s\s+)"
_SEPARATORS = ["\t", ";", "|", _TYPED, ","]  # The likelier first: any sentence may have a comma.
_INSIDE_A_CELL = re.compile(r'"[^"]*"|\d,\d{3}\b')
SUM = re.compile(r"^(?=.*=).*\w(?: ?[+*\u2212\u00d7] ?| - )\w.*")  # Its signs part no cells.
_NUMBER = re.compile(r"(?!.*(?:[^\W\d]{4}|[.)] ?[^\W\d]|=)).*\d")
_NO_NUMBER = ("nan", "n/a", "null", "inf", "infinity")
LONGEST_TERM = 3  # In words, as in "to give up".
is_filled = re.compile(r"\w").search


def split(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[Row]:
    if not separator:
        return ([line] for line in lines)
    if separator in (_BLANK, _TYPED):
        return map(re.compile(separator + r"|,(?!\d)").split, map(stripped, lines))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def find_separator(lines: list[str], is_spreadsheet: bool, has_columns: bool) -> str:
    """Nothing for running text, or one entry a line. The user may say that it `has_columns`."""
    lines = list(filter(is_filled, lines_of(_INSIDE_A_CELL.sub("_", tidy("".join(lines))))))
    if not lines or max(map(len, lines)) >= PIECE // 2:
        return ""
    widths = {mark: [_width(line, mark) for line in lines] for mark in _SEPARATORS}
    mark = min(_SEPARATORS, key=lambda mark: widths[mark].count(1))
    is_used = any(width > 1 for width in widths[mark][0 if is_spreadsheet else 1 :])
    if is_used and (is_spreadsheet or mark == "\t" or not is_prose(list(split(lines, mark)))):
        return mark
    tagged = [any(map(str.isdigit, s.split())) and len(words_in(s)) in (2, 3) for s in lines]
    return _BLANK if (has_columns and not is_spreadsheet) or 2 * sum(tagged) > len(lines) else ""


def _width(line: str, separator: str) -> int:
    cells = re.split(_TYPED, SUM.sub("sum", line)) if separator == _TYPED else line.split(separator)
    return max(1, len(list(filter(is_filled, cells))))


def is_prose(rows: list[Row]) -> bool:
    """Whether no column has a term in three rows of four."""
    terms = ([len(words_in(cell)) <= LONGEST_TERM for cell in row] for row in rows)
    return all(4 * column.count(True) < 3 * len(rows) for column in zip_longest(*terms))


def is_number(cell: str) -> bool:
    """In any notation, or a date, or a missing one. "12 kg" is, but "1. ox" is not."""
    return bool(_NUMBER.match(cell)) or cell.strip("#+-").lower() in _NO_NUMBER
