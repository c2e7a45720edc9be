"""Reads a sheet of an Excel or LibreOffice workbook."""

from functools import cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from levmod.core.problem import Problem
from levmod_tools.wordfiles.sheets import as_text, meant_sheet

MAX_UNPACKED = 50_000_000  # Bytes. A workbook is a zip, whose own size says little.


def read_sheet(path: Path, wanted: str) -> str:
    try:
        with ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
                raise Problem(f"unpacks to over {MAX_UNPACKED:,} bytes; save it as CSV")
        with CalamineWorkbook.from_path(path) as book:
            sheet = cache(book.get_sheet_by_name)
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            meant = meant_sheet(shown, wanted, lambda name: sheet(name).height)
    except (BadZipFile, CalamineError) as error:
        raise Problem(f"is damaged, locked or no workbook ({error})") from None
    return as_text(sheet(meant).to_python(skip_empty_area=False)) if meant else ""
