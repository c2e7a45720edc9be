"""Finds the one column that could be meant, or asks."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from levmod.core.problem import Problem, quote
from levmod_tools.wordfiles import headings
from levmod_tools.wordfiles.cells import Row, find_separator, is_filled, is_number, split
from levmod_tools.wordfiles.headings import key
from levmod_tools.wordfiles.letters import words_in

ALL = "all"
_ADVICE = f"add --column with a name, a number or {ALL}"
_SAMPLE = 1000  # Lines.
_MOST_LABELS = 5  # Different words in a column such as noun, verb, noun.
_AROUND = ' \t\n\u00a0*"|'
_MOST_NAMED = 10


class Part(NamedTuple):
    texts: Iterator[str]  # Lines or cells, in the order of the file.
    layout: str  # What is read, to follow "Read".


class Column(NamedTuple):
    number: int  # From 1.
    name: str
    cells: list[str]  # Its first that hold anything.

    def __str__(self) -> str:
        label = quote(self.name) if self.name else f"{quote(self.cells[0])}, ..."
        return f"{self.number} ({label})"

    def holds_labels(self) -> bool:
        uses = Counter(words_in("\n".join(self.cells)))
        most = min(_MOST_LABELS, len(self.cells) // 3)
        return len(uses) <= most and 1 not in uses.values() and key(self.name) not in headings.WORDS


def find_part(pieces: list[str], wanted: str, is_spreadsheet: bool) -> Part:
    """The layout is judged by the first lines, and the last. `wanted` is what --column gave."""
    lines = chain.from_iterable(piece.splitlines(keepends=True) for piece in pieces)
    filled = list(filter(is_filled, pieces)) or [""]
    sample = re.sub(r"\n[\s,;]*\n", "\n\n", "".join(filled[:2])).splitlines(keepends=True)[:_SAMPLE]
    name = "" if wanted.isdigit() or wanted.lower() == ALL else key(wanted)
    separator = find_separator(sample, is_spreadsheet, wanted.isdigit() and wanted != "1")
    cells = split(sample, separator)
    grid = [[cell.strip(_AROUND) if is_filled(cell) else "" for cell in row] for row in cells]
    rows = list(filter(any, grid))
    above = headings.count_headings(grid, name, not wanted, is_spreadsheet)
    header = rows[above - 1] if above else []
    last = next(split(filter(is_filled, reversed(filled[-1].splitlines(True))), separator), [])
    totals = last if headings.is_totals(last, rows[above:-1]) else []
    body = rows[above : -1 if totals else None]
    is_even = all(len(row) == len(header) for row in body)
    chosen = _choose(_columns(body, header), wanted or ("" if rows[1:] else ALL), is_even)
    below = f" below {quote(' '.join(filter(None, header)))}" if above else ""
    if not separator:
        list(islice(filter(is_filled, lines), above))
        return Part(map(str.rstrip, lines), "the whole file" + below)
    which = f"column {' and '.join(str(column.number) for column in chosen)}"
    texts = _cells(split(lines, separator, strict=True), above, chosen, totals)
    return Part(texts, which + below + (", without the row of totals" if totals else ""))


def _cells(rows: Iterator[Row], above: int, chosen: list[Column], totals: Row) -> Iterator[str]:
    places, row = [column.number - 1 for column in chosen], ["the top"]
    try:
        list(islice((row for row in rows if is_filled("".join(row))), above))
        for row in filter(any, rows):
            for place in places:
                if place < len(row) and row != totals:
                    yield row[place]
    except csv.Error:
        raise Problem(f"a quotation mark after {quote(' '.join(row))} is not closed") from None


def _columns(body: list[Row], header: Row) -> list[Column]:
    columns = enumerate(zip_longest(header, *body, fillvalue=""), 1)
    return [Column(n, name, list(filter(None, rest))) for n, (name, *rest) in columns if any(rest)]


def _choose(columns: list[Column], wanted: str, is_even: bool) -> list[Column]:
    chosen = [column for column in columns if not all(map(is_number, column.cells))]
    if wanted.lower() == ALL:
        return chosen
    if wanted:
        chosen = [c for c in columns if wanted == str(c.number) or key(wanted) == key(c.name) != ""]
        if not chosen:
            names = " and ".join(map(str, columns[:_MOST_NAMED])) or "none"
            raise Problem(f"has no column {quote(wanted)}; it has {names}")
    chosen = [column for column in chosen if not column.holds_labels()] or chosen
    # A first row such as "date, Datum" may be an entry, so a name alone never rules out the first.
    first = chosen[:1] if all(key(c.name) not in headings.WORDS for c in chosen) else []
    if is_even:  # Otherwise a word may have slipped under another name.
        chosen = [c for c in chosen if c in first or key(c.name) not in headings.NO_WORDS]
    if len(chosen) > 1:
        names = " or ".join(map(str, chosen[:_MOST_NAMED]))
        raise Problem(f"the words could be in column {names}; {_ADVICE}")
    return chosen
