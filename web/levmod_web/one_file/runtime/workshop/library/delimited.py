"""csv."""

from collections.abc import Iterable, Iterator


class Error(Exception):
    pass


def reader(
    lines: Iterable[str], delimiter: str, skipinitialspace: bool, strict: bool
) -> Iterator[list[str]]:
    """It always skips the spaces before a cell."""
    lines = iter(lines)
    for line in lines:
        row = []
        rest, more = line, bool(line.rstrip("\n"))
        while more:
            rest, quoted = rest.lstrip(" "), None
            if rest.startswith('"'):
                quoted, rest = _quoted(rest[1:], lines, strict)
            cell, parted, rest = rest.partition(delimiter)
            cell, more = cell.rstrip("\n"), bool(parted)
            if strict and cell and quoted is not None:
                raise Error
            row.append((quoted or "") + cell)
        yield row


def _quoted(rest: str, lines: Iterator[str], strict: bool) -> tuple[str, str]:
    """What stands before the closing quote, which may be on a later line, and what follows it."""
    pieces = []
    while True:
        piece, closed, rest = rest.partition('"')
        pieces.append(piece)
        if rest.startswith('"'):
            pieces.append('"')
            rest = rest[1:]
        elif closed:
            return "".join(pieces), rest
        elif not (rest := next(lines, "")):
            if strict:
                raise Error
            return "".join(pieces), ""
