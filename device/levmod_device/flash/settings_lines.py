"""Saves the lines that the self-test gives into the text of a settings file."""

import re
from collections.abc import Sequence

from levmod.core.utf8 import decode
from levmod.settings.settings_file import read_line
from levmod_device.settings_edit import changed

LINE = re.compile(r'[A-Z_]+ = "[-A-Za-z0-9 ]+"')


def with_lines(data: bytes, new_lines: Sequence[str]) -> bytes:
    """Each takes the place of its key's first line, or goes at the end. Other bytes stay."""
    decode(data)  # Adding UTF-8 to anything else would damage the file.
    return changed(data, [read_line(line.encode()) for line in new_lines])
