"""Opens a file, and gives the part of it that holds the words."""

import re
from collections.abc import Callable
from pathlib import Path

from levmod.core.games.levenshtein.own_list import FORMAT
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_device.textfile import read_text
from levmod_tools.wordfiles.cells import is_filled
from levmod_tools.wordfiles.letters import cut
from levmod_tools.wordfiles.table import Part, find_part
from levmod_tools.wordfiles.workbook import WORKBOOKS, read_sheet

MAX_BYTES = 20_000_000
_SPREADSHEETS = (".csv", ".tsv", ".tab", *WORKBOOKS)
_UNREADABLE = (".xls", ".numbers", ".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
_AS_UTF8 = "save it as UTF-8, or give the .xlsx or .ods workbook itself"

# A # starts a comment, but for a column of that name and a spreadsheet's error, such as #N/A.
_HASH = r"#(?![,;]|\t\S+\t|[A-Z/0]+[!?]?(?:[,;\t]|$))"
_NO_CONTENT = re.compile(rf'(?m)^[ \t]*(?:{_HASH}|```|"?sep=).*')  # Or a fence, or Excel's hint.
_COMMENT = re.compile(rf'(?m)("[^"\n]*")|(?<=\s){_HASH}(?!\d).*|(?<=\w)#[^,;\t\n]*$')
_GRADE = rf"(?im)^[ \t]*(?:{'|'.join(GRADES)})" + r"[ \t]+(\S+)" * 2
_DECK_LINE = re.compile(_GRADE + r"[ \t]+(\S+)(?:[ \t]+\d+){3}[ \t]*$")
_FORMAT_LINE = re.compile(r"(?i)\A(\s*)" + r"[ \t]+".join(FORMAT.split()) + r"\b")
_HUNSPELL_FLAGS = re.compile(r"(?:/|\t| \w\w:).*")


def read_source(
    path: Path, column: str = "", sheet: str = "", prepare: Callable[[str], str] = str
) -> Part:
    """`column` is a name, a number from 1, "all" or nothing. `prepare` may rewrite the text."""
    suffix = path.suffix.lower()
    if suffix in _UNREADABLE:
        raise Problem(f"a {suffix} file cannot be read; save it as .xlsx or as text", str(path))
    text = read_sheet(path, sheet) if suffix in WORKBOOKS else read_text(path, MAX_BYTES, _AS_UTF8)
    pieces = _as_words([_without_comments(piece) for piece in cut(prepare(text))], suffix)
    try:
        return find_part(pieces, column.strip(), suffix in _SPREADSHEETS)
    except Problem as problem:
        raise Problem(problem.message, str(path)) from None


def _without_comments(piece: str) -> str:
    piece = _NO_CONTENT.sub("", re.sub(r"\n\n\s*\n", "\n\n", "\n".join(piece.splitlines()) + "\n"))
    return _COMMENT.sub(r"\1", piece) if "#" in piece else piece


def _as_words(pieces: list[str], suffix: str) -> list[str]:
    """What levmod wrote, and a spelling checker's dictionary, become bare words and sums."""
    if _FORMAT_LINE.match(next(filter(is_filled, pieces), "")):
        return [re.sub(_GRADE, r"\1\n\2", _FORMAT_LINE.sub(r"\1", piece)) for piece in pieces]
    if suffix == ".dic":
        return [_HUNSPELL_FLAGS.sub("", piece) for piece in pieces]
    return [_DECK_LINE.sub(r"\1 + \2 = \3", piece) for piece in pieces]
