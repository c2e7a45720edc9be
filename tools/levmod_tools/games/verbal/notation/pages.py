"""Finds the puzzles on a page of text, where they may be numbered or stand in columns.

   SEND
+  MORE     becomes     SEND + MORE = MONEY
-------
  MONEY
"""

import re
from itertools import pairwise, zip_longest

from levmod_tools.games.verbal.notation.tokens import in_plain_signs
from levmod_tools.native import is_lower, is_upper, lines_of

_STROKES = "-=_\u2212\u2013\u2014\u2015\u203e\u00af─━═"  # With the minus sign, dashes and bars.
_STROKE = re.compile(f"[{_STROKES}]")
_RULE = re.compile("([+*]?) *(?:[" + _STROKES + "] *){2,}([+*]?)")
_SYMBOL = f"[^{_STROKES}+*/^().:!? ]"
_ROW = re.compile(f"([-+*/=]?) *((?:[xX] +)?{_SYMBOL}+|{_SYMBOL}(?: +{_SYMBOL})+) *([-+*/]?)")
_TIMES = re.compile(r"[xX] +|x(?=[A-Z])")
_NUMBER = re.compile(r"^\s*(?:\d+[.):]|\(\d+\)(?!\s*[-+*/^=]))(?!\S)")  # But not (2) + A.
_BLANKS = re.compile(r'[\s,;"]')  # With what a spreadsheet puts round its cells.
_LONGEST_LINE = 1000  # Of a sum in columns.


class _Row:
    def __init__(self, place: int, before: str, word: str, after: str, edge: int) -> None:
        self.place = place  # Of its line.
        self.before, self.after = before, after  # Each is a sign, or nothing.
        self.word = word  # As written, perhaps with blanks.
        self.edge = edge  # Where the line ends.

    def letters(self) -> str:
        return self.word.replace(" ", "")


def unnumbered(line: str) -> str:
    return _NUMBER.sub("", line)


def one_a_line(text: str) -> str:
    """With each sum in columns written out on its first line. Every line keeps its number."""
    if not _STROKE.search(text):
        return text
    lines = lines_of(text)
    page = _Page(lines)
    start = 0
    for place, line in enumerate(lines):
        if place >= start and _STROKE.search(line) and (found := page.sum_at(place, start)):
            first, last, puzzle = found
            lines[first : last + 1] = [puzzle] + [""] * (last - first)
            start = last + 1
    return "\n".join(lines)


class _Page:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def sum_at(self, place: int, start: int) -> tuple[int, int, str] | None:
        """The first line, last line and text of the sum whose rule is here, if there is one."""
        if not (rule := self._rule(place)):
            return None
        rows = self._rows_above(place, start)
        if len(rows) < 2 or rows[0].before not in ("", "+"):
            return None  # The rule is under a heading, or under a list with dashes.
        signs = _signs(rows, rule[1] + rule[2])
        if not any(signs) and len(rows) == 2 and (times := _TIMES.match(rows[1].word)):
            rows[1].word, signs = rows[1].word[times.end() :], ["*"]
        below = self._rows_below(place)
        if not any(signs) and (len(below) != 1 or len({row.edge for row in rows + below}) > 1):
            return None  # With no sign, only its shape tells a sum from a list of words.
        question = _joined(rows, signs)
        if not below:
            return rows[0].place, place, f"{question} ="
        second_rule = self._next(below[-1].place)
        is_long = signs == ["*"] and _could_be_working(rows, below)
        if is_long and self._rule(second_rule) and (total := self._row(self._next(second_rule))):
            puzzle = f"{_partial_products(rows, below)}; {question} = {total.letters()}"
            return rows[0].place, self._end(total), puzzle
        return rows[0].place, self._end(below[0]), f"{question} = {below[0].letters()}"

    def _rows_above(self, rule: int, start: int) -> list[_Row]:
        """They reach up to a wider gap than that above the rule, or to a title."""
        rows: list[_Row] = []
        below, pitch = rule, 0
        for place in reversed(range(start, rule)):
            if not self._text(place):
                continue
            row = self._row(place)
            pitch = pitch or rule - place
            if not row:
                break
            is_apart = rows and (below - place > pitch or _case(row) != _case(rows[-1]))
            if is_apart and not (rows[-1].before or row.after or len(rows) == 1):
                break
            rows.append(row)
            below = place
        return list(reversed(rows))

    def _rows_below(self, rule: int) -> list[_Row]:
        rows: list[_Row] = []
        place = self._next(rule)
        pitch = place - rule
        while row := self._row(place):
            rows.append(row)
            place = self._next(place)
            if place - row.place > pitch:
                break
        return rows

    def _end(self, total: _Row) -> int:
        """Some books draw a rule under the total too."""
        after = self._next(total.place)
        return after if self._rule(after) else total.place

    def _next(self, place: int) -> int:
        later = range(place + 1, len(self._lines))
        return next((place for place in later if self._text(place)), len(self._lines))

    def _rule(self, place: int) -> re.Match[str] | None:
        return _RULE.fullmatch(self._text(place).lstrip())

    def _row(self, place: int) -> _Row | None:
        text = self._text(place)
        match = _ROW.fullmatch(unnumbered(text).lstrip())
        return _Row(place, match[1], match[2], match[3], len(text)) if match else None

    def _text(self, place: int) -> str:
        line = self._lines[place].partition("#")[0] if place < len(self._lines) else ""
        return _BLANKS.sub(" ", in_plain_signs(line[:_LONGEST_LINE])).rstrip()


def _case(row: _Row) -> tuple[bool, bool]:
    return any(map(is_upper, row.word)), any(map(is_lower, row.word[1:]))


def _signs(rows: list[_Row], on_the_rule: str) -> list[str]:
    """What is written between each row and the next."""
    signs = [upper.after + lower.before for upper, lower in pairwise(rows)]
    signs[-1] += rows[-1].after + on_the_rule
    return signs


def _joined(rows: list[_Row], signs: list[str]) -> str:
    """A row with no sign is added, unless another sign leaves that in doubt."""
    usual = "+" if set(signs) <= {"", "+"} else "?"
    later = (f"{sign or usual} {row.letters()}" for sign, row in zip(signs, rows[1:]))
    return " ".join([rows[0].letters()] + list(later))


def _could_be_working(factors: list[_Row], rows: list[_Row]) -> bool:
    """Otherwise the first of the rows is the product, and the others begin the next sum."""
    first, second = (len(row.letters()) for row in factors)
    return 1 < len(rows) <= second and len(rows[0].letters()) <= first + 1


def _partial_products(factors: list[_Row], rows: list[_Row]) -> str:
    """A long multiplication has a row for each letter of its second factor, from the units."""
    first, second = (row.letters() for row in factors)
    pairs = zip_longest(reversed(second), (row.letters() for row in rows), fillvalue="")
    return "; ".join(f"{first} * {letter} = {product}" for letter, product in pairs)
