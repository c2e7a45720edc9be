"""The fields that a scenario can look at, and the comparisons of `expect:` and `until:`."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from levmod.core.problem import Problem, quote
from levmod.core.text import read_choice, read_number

WIRE_FIELDS = ("pulses", "solved")
FIELDS = (
    *("state", "top", "bottom", "entry", "strikes", "led", "game", "time", "fault"),
    *("puzzle", "paused", "lockout", "tune", *WIRE_FIELDS),
)
_NUMBERS = ("entry", "strikes", "time", "puzzle", "lockout", "pulses")
_HIGHEST = 999_999
_COMPARISON = re.compile(r"([^=~!]*)(!?)([=~])(.*)", re.DOTALL)


class Check(NamedTuple):
    """`wanted` is a range, or else a pattern in capitals."""

    field: str
    wanted: range | str
    negated: bool

    def holds(self, value: object) -> bool:
        text = as_text(value).upper()
        if isinstance(self.wanted, range):
            return (text.isdecimal() and int(text) in self.wanted) != self.negated
        return fnmatchcase(text, self.wanted) != self.negated


def as_text(value: object) -> str:
    return "" if value is None else str(value)


def read_check(text: str) -> Check | None:
    """From the likes of `top=FLAW`, `time!=290..300` and `top~CARD*`. None if it is no such."""
    if not (match := _COMPARISON.fullmatch(text)):
        return None
    name, negated, operator, value = match.groups()
    field = read_choice(name, FIELDS)
    if operator == "=" and field in _NUMBERS and ".." in value:
        return Check(field, _read_range(value), bool(negated))
    special = r"\[" if operator == "~" else r"[\[*?]"
    return Check(field, re.sub(special, r"[\g<0>]", value.upper()), bool(negated))


def _read_range(text: str) -> range:
    first, _, last = text.partition("..")
    lowest = read_number(first or "0", 0, _HIGHEST)
    highest = read_number(last or str(_HIGHEST), 0, _HIGHEST)
    if not (first or last) or lowest > highest:
        raise Problem(f"{quote(text)} is not a range from low to high, such as 290..300")
    return range(lowest, highest + 1)
