"""Reads a sheet of an Excel or LibreOffice workbook."""

import re
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from levmod.core.problem import Problem, quote

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_ABOUT = re.compile(r"(?i)read.?me|about|info|instructions|notes?")  # Sheets that hold no list.
MAX_UNPACKED = 50_000_000  # Bytes. A workbook is a zip, whose own size says little.


def read_sheet(path: Path, wanted: str) -> str:
    """As lines, with a tab between cells. `wanted` is needed if several sheets hold anything."""
    try:
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise Problem(f"unpacks to over {MAX_UNPACKED:,} bytes; save it as CSV", str(path))
        with CalamineWorkbook.from_path(path) as book:
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            named = [name for name in shown if name.casefold() == wanted.strip().casefold()]
            meant = named or [name for name in shown if not _ABOUT.fullmatch(name)] or shown
            sheets = [sheet for sheet in map(book.get_sheet_by_name, meant) if sheet.height]
    except (BadZipFile, CalamineError) as error:
        raise Problem(f"is damaged, locked or no workbook ({error})", str(path)) from None
    if len(sheets) > 1 or (wanted and not named):
        names = ", ".join(quote(sheet.name) for sheet in sheets)
        raise Problem(f"has the sheets {names}; give --sheet one of these names", str(path))
    rows = (row for sheet in sheets for row in sheet.to_python(skip_empty_area=False))
    return "\n".join("\t".join(map(_as_text, row)) for row in rows)


def _as_text(value: object) -> str:
    return "" if isinstance(value, bool) else " ".join(str(value).replace('"', " ").split())
