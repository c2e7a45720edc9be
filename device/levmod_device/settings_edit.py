"""Changes keys in the bytes of a settings file, and leaves every other line as it was.

The one-file page runs this on MicroPython.
"""

from levmod.core.problem import Problem
from levmod.core.text import DIGITS, made_of
from levmod.core.utf8 import BOM, decode
from levmod.settings import settings_file

_QUOTES = (b'"', b"'")


def line_for(key: str, text: str) -> str:
    return f"{key} = {_value(key, text)}"


def values_in(data: bytes) -> dict[str, str]:
    """By key, the text of its first line that can be read."""
    values: dict[str, str] = {}
    for line in data.splitlines():
        key, text = _read(line)
        if key and text is not None:
            values.setdefault(key, text)
    return values


def changed(data: bytes, changes: list[tuple[str, str]], stock: bytes = b"") -> bytes:
    """`changes` are pairs of a key and its text. Empty text turns the key's line into a comment.

    A new key goes at the end, unless the file still has its example from the file `stock`.
    """
    mark = BOM if data.startswith(BOM) else b""
    lines = data[len(mark) :].splitlines(True)
    newline = _ending(lines[0]) if lines and _ending(lines[0]) else b"\n"
    read = [_read(line) for line in lines]
    for key, text in changes:
        places = [at for at, found in enumerate(read) if found[0] == key]
        if text and places:
            first = places.pop(0)
            if read[first][1] != text:
                lines[first] = _with_value(lines[first], key, text, read[first][1] is not None)
        elif text:
            _add(lines, key, line_for(key, text).encode(), newline, stock)
        for at in places:  # The board refuses a key that is set twice.
            lines[at] = b"# " + lines[at]
    return mark + b"".join(lines)


def without_line(data: bytes, number: int) -> bytes:
    """With this line, counted from 1, turned into a comment."""
    mark = BOM if data.startswith(BOM) else b""
    lines = data[len(mark) :].splitlines(True)
    lines[number - 1] = b"# " + lines[number - 1]
    return mark + b"".join(lines)


def _read(line: bytes) -> tuple[str, str | None]:
    """The key, if that much can be told, and its text, unless the line is damaged."""
    try:
        return settings_file.read_line(line.rstrip(b"\r\n")[: settings_file.MAX_LINE + 1])
    except Problem as problem:
        return problem.subject, None


def _ending(line: bytes) -> bytes:
    return line[len(line.rstrip(b"\r\n")) :]


def _add(lines: list[bytes], key: str, new: bytes, newline: bytes, stock: bytes) -> None:
    examples = [line for line in stock.splitlines() if line.startswith(f"# {key} =".encode())]
    for at, line in enumerate(lines):
        if line.rstrip(b"\r\n") in examples:
            lines[at] = new + _ending(line)
            return
    if lines and not _ending(lines[-1]):
        lines[-1] += newline
    lines.append(new + newline)


def _with_value(line: bytes, key: str, text: str, is_whole: bool) -> bytes:
    """The key keeps its spelling and spacing, and the line its comment."""
    name, _, rest = line.rstrip(b"\r\n").partition(b"=")
    old = rest.lstrip()
    bare = old.split(b"#")[0].rstrip()
    quote = decode(bare).strip()[:1].encode()
    after = old.split(quote, 2)[2] if is_whole and quote in _QUOTES else old[len(bare) :]
    value = _quoted(key, text) if quote in _QUOTES or not is_whole else _value(key, text)
    gap = b" " if after.startswith(b"#") else b""
    start = name + b"=" + rest[: len(rest) - len(old)]
    return start + value.encode() + gap + after + _ending(line)


def _value(key: str, text: str) -> str:
    is_number = made_of(text, DIGITS) and (text == "0" or text[0] != "0")
    return text if is_number or text in ("true", "false") else _quoted(key, text)


def _quoted(key: str, text: str) -> str:
    if '"' in text and "'" in text:
        raise Problem("settings.toml cannot hold both ' and \" in one value; use one kind", key)
    return f"'{text}'" if '"' in text else f'"{text}"'
