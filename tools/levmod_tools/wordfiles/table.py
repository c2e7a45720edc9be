"""Finds the one column that could be meant, or asks."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from levmod.core.problem import Problem, quote
from levmod_tools.native import lines_of, stripped
from levmod_tools.wordfiles import headings
from levmod_tools.wordfiles.cells import Row, find_separator, is_filled, is_number, split
from levmod_tools.wordfiles.headings import key
from levmod_tools.wordfiles.letters import words_in
from levmod_tools.wordfiles.question import Question

ALL = "all"
_ADVICE = f"add --column with a name, a number or {ALL}"
_SAMPLE = 1000  # Lines.
_MOST_LABELS = 5  # Different words in a column such as noun, verb, noun.
_AROUND = ' \t\n\u00a0*"|'
_MOST_NAMED = 10


class Part:
    def __init__(self, texts: Iterator[str], layout: str, columns: list[int]) -> None:
        self.texts = texts  # Lines or cells, in the order of the file.
        self.layout = layout  # What is read, to follow "Read".
        self.columns = columns  # From 1.


class Column:
    def __init__(self, number: int, name: str, cells: list[str]) -> None:
        self.number = number  # From 1.
        self.name = name
        self.cells = cells  # Its first that hold anything.

    def __str__(self) -> str:
        label = quote(self.name) if self.name else f"{quote(self.cells[0])}, ..."
        return f"{self.number} ({label})"

    def holds_labels(self) -> bool:
        uses = Counter(words_in("\n".join(self.cells)))
        most = min(_MOST_LABELS, len(self.cells) // 3)
        return len(uses) <= most and 1 not in uses.values() and key(self.name) not in headings.WORDS


class Table:
    """The layout is judged by the first lines, and the last.

    `wanted` is a column's name, its number from 1, ALL or nothing. `above` is how many filled rows
    stand over the entries, if the user has said so.
    """

    def __init__(
        self, pieces: list[str], wanted: str, is_spreadsheet: bool, above: int | None = None
    ) -> None:
        self._pieces, self._wanted = pieces, wanted
        filled = list(filter(is_filled, pieces)) or [""]
        start = re.sub(r"\n[\s,;]*\n", "\n\n", "".join(filled[:2]))
        sample = lines_of(start, True)[:_SAMPLE]
        name = "" if wanted.isdigit() or wanted.lower() == ALL else key(wanted)
        self._separator = find_separator(sample, is_spreadsheet, wanted.isdigit() and wanted != "1")
        cells = split(sample, self._separator)
        grid = [
            [stripped(cell, _AROUND) if is_filled(cell) else "" for cell in row] for row in cells
        ]
        self.rows = list(filter(any, grid))
        if above is None:
            above = headings.count_headings(grid, name, not wanted, is_spreadsheet)
        self.above = min(above, len(self.rows))
        self._header = self.rows[self.above - 1] if self.above else []
        ends = filter(is_filled, reversed(lines_of(filled[-1], True)))
        last = next(split(ends, self._separator), [])
        self._totals = last if headings.is_totals(last, self.rows[self.above : -1]) else []
        body = self.rows[self.above : -1 if self._totals else None]
        self._is_even = all(len(row) == len(self._header) for row in body)
        self.columns = _columns(body, self._header)

    def part(self) -> Part:
        wanted = self._wanted or ("" if self.rows[1:] else ALL)
        chosen = _choose(self.columns, wanted, self._is_even)
        numbers = [column.number for column in chosen]
        lines = chain.from_iterable(lines_of(piece, True) for piece in self._pieces)
        below = f" below {quote(' '.join(filter(None, self._header)))}" if self.above else ""
        if not self._separator:
            list(islice(filter(is_filled, lines), self.above))
            return Part(map(str.rstrip, lines), "the whole file" + below, numbers)
        which = f"column {' and '.join(map(str, numbers))}"
        texts = _cells(split(lines, self._separator, strict=True), self.above, chosen, self._totals)
        without = ", without the row of totals" if self._totals else ""
        return Part(texts, which + below + without, numbers)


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
        raise Question("column", f"the words could be in column {names}", _ADVICE)
    return chosen
