"""Saves the lines that the self-test gives into the text of a settings file."""

import re
from collections.abc import Sequence

from levmod.core.utf8 import BOM, OTHER_BLANKS, decode

LINE = re.compile(r'[A-Z_]+ = "[-A-Za-z0-9 ]+"')
_BLANKS = b"(?:%s)*" % b"|".join([BOM, *(blank.encode() for blank in " \t" + OTHER_BLANKS)])


def with_lines(data: bytes, new_lines: Sequence[str]) -> bytes:
    """Each takes the place of its key's first line, or goes at the end. Other bytes stay."""
    decode(data)  # Adding UTF-8 to anything else would damage the file.
    ending = re.search(rb"\r\n|\r|\n", data)
    newline = ending[0] if ending else b"\n"
    lines = data.splitlines(keepends=True)
    for new in (line.encode() for line in new_lines):
        old = re.compile(
            rb"(%s)%s%s=[^#\r\n]*?([ \t]*(?:[#\r\n].*)?)" % (_BLANKS, new.split()[0], _BLANKS),
            re.IGNORECASE | re.DOTALL,
        )
        placed = False
        for index, line in enumerate(lines):
            if found := old.fullmatch(line):
                # The board refuses a key that is set twice, so any repeat becomes a comment.
                lines[index] = b"# " + line if placed else found[1] + new + found[2]
                placed = True
        if not placed:
            if lines and not lines[-1].endswith((b"\r", b"\n")):
                lines[-1] += newline
            lines.append(new + newline)
    return b"".join(lines)
