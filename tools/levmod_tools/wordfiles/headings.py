"""Tells a title, a header and a row of totals from the entries."""

import re
from itertools import pairwise, zip_longest

from levmod.core.problem import quote
from levmod_tools.native import is_alpha, is_title, is_upper
from levmod_tools.wordfiles.cells import SUM, Row, is_number, is_prose
from levmod_tools.wordfiles.letters import fold, tidy, words_in
from levmod_tools.wordfiles.question import Question

_TOP = 6  # Rows that may hold a title and a header.
_COMPARED = 100  # Rows below them.
_SURE = 2  # Signs that a row is no entry.


def _names(text: str) -> frozenset[str]:
    """With their plurals."""
    return frozenset(name + end for name in text.upper().split() for end in ("", "S"))


WORDS = _names(
    "word headword keyword term vocabulary vocab spelling lemma token sum puzzle equation"
    " wort worter vokabel vokabeln begriff mot vocabulaire palabra vocabulario parola parole"
    " woord woorden palavra ord"
)
NO_WORDS = _names(
    "id no nr number rank count freq frequency score note remark comment definition example"
    " sentence hint pos partofspeech kind type class category topic theme tag level grade"
    " difficulty unit week lesson gender article source date anzahl wortart notiz beispiel"
)
_KNOWN = WORDS.union(NO_WORDS) | _names(
    "english german french spanish italian dutch portuguese latin deutsch englisch francais anglais"
    " espanol ingles translation meaning synonym antonym plural singular front back"
    " ubersetzung bedeutung traduction traduccion"
)
_TOTALS = _names("total grandtotal sum summe gesamt")


def key(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(tidy(name)))


def count_headings(grid: list[Row], name: str, may_ask: bool, is_spreadsheet: bool) -> int:
    """How many filled rows stand over the entries. `name` is a key() that the last should have."""
    rows = [list(filter(None, row)) for row in grid if any(row)]
    gaps = [not any(following) for row, following in pairwise(grid + [[]]) if any(row)]
    for count, row in enumerate(rows[:_TOP], 1):
        if name and name in map(key, row):
            return count
    signs = []
    for count in range(min(_TOP, (len(rows) + 1) // 2), 0, -1):
        rest = rows[count:][:_COMPARED]
        signs = [_signs(rows[at], rest, gaps[at : at + 2] == [True, False]) for at in range(count)]
        signs[-1] += (
            _SURE * (key("".join(rows[count - 1])) in WORDS) * (is_spreadsheet or count > 1)
        )
        if signs[-1] >= _SURE and min(signs) >= (1 if len(rows[count - 1]) > 1 else _SURE):
            return count
    if may_ask and signs == [1] and (is_title(rows[0][0]) or " " in rows[0][0]):
        advice = "put # before a title, or else give --column a number"
        raise Question("title", f"{quote(rows[0][0])} could be a title or an entry", advice)
    return 0


def _signs(row: Row, rest: list[Row], is_set_off: bool) -> int:
    """In how many ways it differs from the entries. For a header, one way is enough."""
    has_capitals, *have_capitals = (all(is_upper(cell[0]) for cell in r) for r in [row] + rest)
    stands_out = has_capitals and set(have_capitals) == {False}
    has_digit, *have_digits = (bool(re.search(r"\d", "".join(each))) for each in [row] + rest)
    if len(row) > 1:
        is_known = 3 * sum(key(cell) in _KNOWN for cell in row) >= len(row)
        over_numbers = (
            not has_digit and 2 * sum(have_digits) > len(rest) and len(row) >= len(rest[0])
        )
        return _SURE * ((is_known or stands_out or over_numbers) and not any(map(is_number, row)))
    title, is_alone = row[0], all(len(each) > 1 for each in rest)
    is_numbered = not any(is_alpha(each[0][0]) for each in [row] + rest[:1])
    if not rest or is_numbered or SUM.match(title) or is_prose(rest):
        return 0
    firsts = (SUM.sub("sum", each[0]).split(",")[0] for each in [row] + rest)
    is_phrase, *are_phrases = (len(words_in(first)) > 1 for first in firsts)
    is_odd = [is_phrase and 5 * sum(are_phrases) <= len(rest), has_digit not in have_digits]
    is_odd.append(is_phrase and all(SUM.match(each[0]) for each in rest))
    is_odd += [stands_out, is_alone, is_set_off, title[-1:] == ":", key(title) in _KNOWN]
    return sum(is_odd)


def is_totals(last: Row, above: list[Row]) -> bool:
    """TOTAL is a word, though, if its numbers are too small to be sums."""
    sizes = [list(map(_size, column)) for column in zip_longest(last, *above, fillvalue="")]
    is_largest = any(size > max(others, default=size) for size, *others in sizes)
    return next(filter(None, map(key, last)), "") in _TOTALS and is_largest


def _size(cell: str) -> float:
    """Its whole part, whichever mark parts the thousands."""
    digits = re.search(r"\d+", re.sub(r"\W(?=\d{3}\b)", "", cell))
    return float(digits[0]) if digits else 0
