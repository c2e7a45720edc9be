"""Takes out of a file's text what is no entry: comments, and the marks of some formats."""

import re

from levmod.core.games.levenshtein.own_list import FORMAT
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_tools.native import lines_of
from levmod_tools.wordfiles.cells import is_filled
from levmod_tools.wordfiles.letters import cut
from levmod_tools.wordfiles.sheets import WORKBOOKS
from levmod_tools.wordfiles.table import Table

_SPREADSHEETS = (".csv", ".tsv", ".tab") + WORKBOOKS
_UNREADABLE = (".xls", ".numbers", ".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
AS_UTF8 = "save it as UTF-8, or give the .xlsx or .ods workbook itself"

# A # starts a comment, but for a column of that name and a spreadsheet's error, such as #N/A.
_HASH = r"#(?![,;]|\t\S+\t|[A-Z/0]+[!?]?(?:[,;\t]|$))"
# A line of comment, a fence, or Excel's hint.
_NO_CONTENT = re.compile(r"(?m)^[ \t]*(?:" + _HASH + '|```|"?sep=).*')
_COMMENT = re.compile(r'(?m)("[^"\n]*")|(?<=\s)' + _HASH + r"(?!\d).*|(?<=\w)#[^,;\t\n]*$")
_GRADE = r"(?im)^[ \t]*(?:" + "|".join(GRADES) + ")" + r"[ \t]+(\S+)" * 2
_DECK_LINE = re.compile(_GRADE + r"[ \t]+(\S+)(?:[ \t]+\d+){3}[ \t]*$")
_FORMAT_LINE = re.compile(r"(?i)\A(\s*)" + r"[ \t]+".join(FORMAT.split()) + r"\b")
_HUNSPELL_FLAGS = re.compile(r"(?:/|\t| \w\w:).*")


def is_workbook(suffix: str) -> bool:
    """Otherwise it is text. Raises Problem for a kind of file that is neither."""
    if suffix in _UNREADABLE:
        raise Problem(f"a {suffix} file cannot be read; save it as .xlsx or as text")
    return suffix in WORKBOOKS


def table_in(text: str, suffix: str, column: str, above: int | None = None) -> Table:
    pieces = _as_words([_without_comments(piece) for piece in cut(text)], suffix)
    return Table(pieces, column, suffix in _SPREADSHEETS, above)


def _without_comments(piece: str) -> str:
    piece = _NO_CONTENT.sub("", re.sub(r"\n\n\s*\n", "\n\n", "\n".join(lines_of(piece)) + "\n"))
    return _COMMENT.sub(r"\1", piece) if "#" in piece else piece


def _as_words(pieces: list[str], suffix: str) -> list[str]:
    """What levmod wrote, and a spelling checker's dictionary, become bare words and sums."""
    if _FORMAT_LINE.match(next(filter(is_filled, pieces), "")):
        return [re.sub(_GRADE, r"\1\n\2", _FORMAT_LINE.sub(r"\1", piece)) for piece in pieces]
    if suffix == ".dic":
        return [_HUNSPELL_FLAGS.sub("", piece) for piece in pieces]
    return [_DECK_LINE.sub(r"\1 + \2 = \3", piece) for piece in pieces]
