"""Opens a file, and gives the part of it that holds the words."""

from collections.abc import Callable
from pathlib import Path

from levmod.core.problem import Problem
from levmod_device.textfile import read_text
from levmod_tools.wordfiles.content import AS_UTF8, is_workbook, table_in
from levmod_tools.wordfiles.table import Part
from levmod_tools.wordfiles.workbook import read_sheet

MAX_BYTES = 20_000_000


def read_source(
    path: Path, column: str = "", sheet: str = "", prepare: Callable[[str], str] = str
) -> Part:
    """`column` is a name, a number from 1, "all" or nothing. `prepare` may rewrite the text."""
    suffix = path.suffix.lower()
    try:
        text = (
            read_sheet(path, sheet) if is_workbook(suffix) else read_text(path, MAX_BYTES, AS_UTF8)
        )
        return table_in(prepare(text), suffix, column.strip()).part()
    except Problem as problem:
        raise Problem(problem.message, str(path)) from None
