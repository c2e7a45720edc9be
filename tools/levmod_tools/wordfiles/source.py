"""Tells how a file is laid out, and gives the parts of it that hold the words."""

import re
from pathlib import Path
from typing import NamedTuple

from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod.settings.own_file import FORMAT
from levmod_device.textfile import read_text
from levmod_tools.wordfiles.cells import BLANKS, Grid, count_words, filled, find_grid, is_number
from levmod_tools.wordfiles.table import ALL, Table

MAX_BYTES = 20_000_000
_TABLES = (".csv", ".tsv", ".tab")
_SAVE_AS = {
    **dict.fromkeys([".xls", ".xlsx", ".ods", ".numbers"], "CSV in UTF-8"),
    **dict.fromkeys([".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"], "plain text in UTF-8"),
}
_WIDEST_BARE_TABLE = 3  # Lines of more words, with no header and no numbers, are one wrapped list.
_MAX_COLUMNS = 200

# A # starts a comment, but for a column of that name and a spreadsheet's error, such as #N/A.
_HASH = r"#(?![,;]|\t\S+\t|[A-Z/0]+[!?]?[,;\t])"
_NO_CONTENT = re.compile(rf'\s*({_HASH}|```|"?sep=.\W*$)')  # Also a code fence, or Excel's hint.
_COMMENT = re.compile(rf'("[^"]*")|(?<=\s){_HASH}.*|(?<=\w)#[^,;\t]*$')  # Group 1 is kept.
_GRADE = rf"(?i)^\s*(?:{'|'.join(GRADES)})\s+"
_DECK_LINE = re.compile(_GRADE + r"(\S+)\s+(\S+)\s+(\S+)(?:\s+\d+){3}\s*$")


class Source(NamedTuple):
    texts: list[str]  # Lines or cells, in the order of the file.
    layout: str  # What was read, to follow "Read".


def read_source(path: Path, column: str = "") -> Source:
    """`column` is a name, a number from 1, ALL, or nothing."""
    suffix = path.suffix.lower()
    if suffix in _SAVE_AS:
        raise Problem(f"a {suffix} file cannot be read; save it as {_SAVE_AS[suffix]}", str(path))
    text = read_text(path, MAX_BYTES)
    try:
        return _find_texts(_content(text), suffix in _TABLES, column)
    except Problem as problem:
        raise Problem(problem.message, str(path)) from None


def _content(text: str) -> list[str]:
    """Each line without its comment. What levmod itself wrote becomes bare words and sums again."""
    lines = [
        "" if _NO_CONTENT.match(line) else _COMMENT.sub(r"\1", line).rstrip(" ")
        for line in text.splitlines()
    ]
    first = next((line for line in lines if line.strip()), "")
    if first.lower().split() == FORMAT.split():
        return [
            word
            for line in lines
            if line != first
            for word in re.sub(_GRADE + r"(?=\S)", "", line).split()
        ]
    return [_DECK_LINE.sub(r"\1 + \2 = \3", line) for line in lines]


def _find_texts(lines: list[str], is_table: bool, column: str) -> Source:
    grid = find_grid(lines, is_table, bool(column))
    if grid.width == 1 and not (is_table or column):
        return _without_title(lines)
    if grid.width <= _MAX_COLUMNS and any(map(any, grid.rows)):
        table = Table(grid, column)
        if grid.width == 1 and not (table.header or column):
            return _without_title(lines)
        if column or _is_table(grid, table, is_table):
            return _read_table(grid, table)
    if column and column.lower() != ALL:
        raise Problem("has no columns; leave --column out")
    return Source(lines, "the whole file")


def _is_table(grid: Grid, table: Table, is_named_so: bool) -> bool:
    """Otherwise its separators only part the words of one list, or of a sentence."""
    is_narrow = len(table.columns) <= _WIDEST_BARE_TABLE
    if table.header and (table.body or is_named_so or len(table.header) <= _WIDEST_BARE_TABLE):
        return True
    if len(table.body) < 2:
        return False
    if table.has_numbers or is_named_so:
        return True
    if grid.separator == BLANKS or not table.is_even:
        return False
    if grid.separator == ",":  # Verse can have a comma in every line.
        return is_narrow and any(column.holds_terms(1) for column in table.columns)
    return is_narrow or grid.separator == "\t"


def _without_title(lines: list[str]) -> Source:
    """Over one entry a line, a phrase that a blank line sets off is a title."""
    first = next((place for place, line in enumerate(lines) if line.strip()), len(lines))
    title, gap, *rest = [*lines[first:], "", ""]
    sizes = [count_words(line) for line in rest if line.strip()]
    if count_words(title) > 1 and not gap.strip() and 2 * sizes.count(1) > len(sizes):
        return Source(rest, "every line below the title")
    return Source(lines, "the whole file")


def _read_table(grid: Grid, table: Table) -> Source:
    chosen = table.choose()
    if grid.separator == BLANKS and chosen == table.text_columns:  # An entry may hold blanks.
        texts = [" ".join(c for c in filled(row) if not is_number(c)) for row in table.body]
    else:
        places = [column.number - 1 for column in chosen]
        texts = [row[place] for row in table.body for place in places if place < len(row)]
    return Source(texts, f"column {chosen[0]}" if len(chosen) == 1 else "every column of words")
