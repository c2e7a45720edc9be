"""Picks a workbook's sheet, and turns it into text, whichever library has read it."""

import re
from collections.abc import Callable, Iterable

from levmod.core.problem import quote
from levmod_tools.native import casefold
from levmod_tools.wordfiles.question import Question

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_ABOUT = re.compile(r"(?i)read.?me|about|info|instructions|notes?")  # Sheets that hold no list.


def meant_sheet(shown: list[str], wanted: str, has_cells: Callable[[str], object]) -> str:
    """Its name, or nothing if it is empty. `wanted` is needed if several sheets hold anything."""
    named = [name for name in shown if casefold(name) == casefold(wanted.strip())]
    meant = named or [name for name in shown if not _ABOUT.fullmatch(name)] or shown
    filled = list(filter(has_cells, meant))
    if len(filled) > 1 or (wanted and not named):
        names = ", ".join(map(quote, filled))
        raise Question("sheet", f"has the sheets {names}", "give --sheet one of these names")
    return "".join(filled)


def as_text(rows: Iterable[Iterable[object]]) -> str:
    """As lines, with a tab between cells."""
    return "\n".join("\t".join(map(_cell, row)) for row in rows)


def _cell(value: object) -> str:
    return "" if isinstance(value, bool) else " ".join(str(value).replace('"', " ").split())
