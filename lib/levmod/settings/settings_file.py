"""Reads flat `KEY = value` lines.

The board has no TOML library, and os.getenv() would hide a misspelt key or an unclosed quote.
"""

from levmod.core.problem import Problem, quote, visible
from levmod.core.text import DIGITS, capitals
from levmod.core.utf8 import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    Opener = Callable[[str, str], IO[bytes]]  # The board's open(), or a desktop's stand-in.

NAME = "settings.toml"
MAX_BYTES = 16384
MAX_LINE = 1000  # Bytes, without its comment.
SECRETS = ("REWARD", "RESET_CODE")
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_OF_A_VALUE = DIGITS + "\"'`:" + _CURLY_QUOTES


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
    """The key in capitals and its value. Both are empty for a line that is not ours to read.

    Any damaged line may hold a secret, so no error here quotes more than a key.
    """
    if not data or data.startswith(b"#"):
        return "", ""
    if data.startswith(b"{\\rtf"):
        raise Problem("the file is rich text; save it as plain text")
    if len(data) > MAX_LINE:
        if b"#" not in data:
            raise Problem("the line is over %d bytes" % MAX_LINE)
        data = data[: data.rfind(b"#")]
    line = decode(data).strip()
    if not line or line.startswith("#"):
        return "", ""
    key, equals, text = line.partition("=")
    key = capitals(key.strip())
    if line.startswith("["):
        raise Problem("the line starts a section, and the board reads none; remove it")
    if key.startswith("CIRCUITPY_") and equals:
        return "", ""
    if not (equals and _is_only_a_name(key)):
        raise Problem("the line is not KEY = value")
    return key, _value(key, text.strip())


def names_a_secret(text: str) -> bool:
    return any(secret in capitals(text) for secret in SECRETS)


def _is_only_a_name(key: str) -> bool:
    has_value = names_a_secret(key) or any(mark in key for mark in _OF_A_VALUE)
    return key in SECRETS or (0 < len(key.split()) <= 2 and not has_value)


def _value(key: str, text: str) -> str:
    mark = text[:1]
    cause = ""
    if mark in ('"', "'"):
        value, closed, rest = text[1:].partition(mark)
        stray = rest.strip()[:1]
        if not closed:
            cause = "lacks its closing quote"
        elif stray not in ("", "#") or (rest.startswith("#") and rest.endswith(mark)):
            cause = "goes on after its closing quote"
            if visible(stray) != stray:
                cause += ", with " + quote(stray)
        else:
            return value.strip()
    else:
        value, hashed, comment = text.partition("#")
        number_and_comment = value.endswith(" ") and value.strip().isdigit() and comment[:1] == " "
        value = value.strip()
        if key in SECRETS and hashed and not number_and_comment:
            cause = "has a # that may be part of it; put quotes round the text"
        elif not value:
            cause = "has no value"
    if any(curly in value for curly in _CURLY_QUOTES):
        cause = 'has curly quotes; type straight ones (")'
    if cause:
        raise Problem(cause, key)
    return value
