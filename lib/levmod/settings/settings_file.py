"""Reads flat `KEY = value` lines.

The board has no TOML library, and os.getenv() would hide a misspelt key or an unclosed quote.
"""

from levmod.core.problem import Problem, quote
from levmod.core.text import capitals
from levmod.core.utf8 import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    Opener = Callable[[str, str], IO[bytes]]  # The board's open(), or a desktop's stand-in.

NAME = "settings.toml"
MAX_BYTES = 16384
MAX_LINE = 1000  # Bytes, without its comment.
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"


def read(opener: "Opener") -> bytes:
    """Enough of the file to see whether it is too long. A missing one is empty."""
    try:
        with opener("/" + NAME, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError:
        return b""


def lines(data: bytes) -> "Iterator[bytes]":
    """One at a time, because a list of thousands would not fit the heap."""
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    start = 0
    while start < len(data):
        end = data.find(b"\n", start)
        if end < 0:
            end = len(data)
        yield data[start : min(end, start + MAX_LINE + 1)]
        start = end + 1


def read_line(data: bytes) -> tuple[str, str]:
    """The key in capitals and its value. Both are empty for a line that is not ours to read."""
    if not data or data.startswith(b"#"):
        return "", ""
    if len(data) > MAX_LINE:
        if b"#" not in data:
            raise Problem("the line is over %d bytes" % MAX_LINE)
        data = data[: data.rfind(b"#")]
    line = decode(data).strip()
    if not line or line.startswith("#"):
        return "", ""
    key, equals, text = line.partition("=")
    key, text = capitals(key.strip()), text.strip()
    if line.startswith("["):
        raise Problem("%s starts a section, and the board reads none; remove it" % quote(line))
    if not (key and equals):
        raise Problem("%s is not KEY = value" % quote(line))
    if key.startswith("CIRCUITPY_"):
        return "", ""
    mark = text[:1]
    if mark in ('"', "'"):
        value, closed, rest = text[1:].partition(mark)
        if closed and rest.strip()[:1] in ("", "#"):
            return key, value.strip()
        cause = "goes on after its closing quote, with " + quote(rest.strip())
        if not closed:
            cause = "lacks its closing quote"
    else:
        value = text.partition("#")[0].strip()
        cause = "" if value else "is no value"
    if any(curly in value for curly in _CURLY_QUOTES):
        cause = 'has curly quotes; type straight ones (")'
    if cause:
        raise Problem("%s %s" % (quote(text), cause), key)
    return key, value
