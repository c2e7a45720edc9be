"""Words from .xlsx and .ods files."""

import datetime
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
import xlsxwriter

from levmod_tools.wordfiles import workbook

ROWS = [
    ["Week 3"],
    [],
    ["Word", "Seen", "On", "Known"],
    ["Bär\nÖtter", 3, datetime.date(2024, 1, 2), True],
    ['"badger', 1.5, datetime.date(2024, 1, 3), False],
    ["stoat", 2, datetime.date(2024, 1, 4), True],
]


@pytest.fixture
def words(levmod, tmp_path, monkeypatch):
    """words(file, *flags) gives the words of the list that was written, or else the error."""
    monkeypatch.chdir(tmp_path)

    def run(*argv):
        status, out, err = levmod("words", *argv, "--force", "--json")
        return (
            err if status else Path("wordlist.txt").read_text().split()[-json.loads(out)["words"] :]
        )

    return run


def write_xlsx(**sheets):
    with xlsxwriter.Workbook("w.xlsx", {"default_date_format": "d mmmm yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows, 1):
                sheet.write_row(at, 1, row)
            if name == "Hidden":
                sheet.hide()


def test_a_sheet_is_read_beside_empty_and_hidden_ones_and_a_read_me(words):
    write_xlsx(Empty=[], Animals=ROWS, Hidden=[["other"]], Readme=[["Made in class"]])
    assert words("w.xlsx") == words("w.xlsx", "--column", 2) == ["BADGER", "OTTER", "STOAT"]


def test_it_asks_which_of_several_sheets_is_meant(words):
    write_xlsx(Animals=ROWS, Fruit=[["pear - Birne"], ["plum - Pflaume"]])
    assert "the sheets 'Animals', 'Fruit'; give --sheet" in words("w.xlsx")
    assert words("w.xlsx", "--sheet", "trees") == words("w.xlsx")
    assert "could be in column" in words("w.xlsx", "--sheet", "fruit")
    assert words("w.xlsx", "--sheet", "animals") == ["BADGER", "OTTER", "STOAT"]


def write_ods(path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{cell.format(word)}{cell.format(note)}</table:table-row>"
        for word, note in [("Word", "Notes"), ("otter", "swims"), ("möwe", "flies")]
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def test_a_libreoffice_sheet_is_read(words):
    write_ods("w.ods")
    assert words("w.ods", "--language", "de") == ["MOEWE", "OTTER"]


def test_a_workbook_that_is_too_large_or_damaged_is_refused(words, monkeypatch):
    write_xlsx(Animals=ROWS)
    Path("cut.xlsx").write_bytes(Path("w.xlsx").read_bytes()[:2000])
    assert "cut.xlsx: is damaged" in words("cut.xlsx")
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 2000)
    assert "w.xlsx: unpacks to over 2,000 bytes" in words("w.xlsx")
