"""Tracebacks as CircuitPython prints them, with only the drive's own files."""

import os
import re
import traceback
from collections.abc import Iterable
from itertools import pairwise

_PLACE = re.compile(r'  File "/?(.*)", line (\d+)')


def lines(error: BaseException) -> list[str]:
    places = [
        f'  File "{code.co_filename}", line {number}, in {code.co_name}'
        for frame, number in traceback.walk_tb(error.__traceback__)
        if _is_on_the_drive((code := frame.f_code).co_filename)
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append(f'  File "{error.filename}", line {error.lineno}')
        message = error.msg
    verdict = " ".join(f"{type(error).__name__}: {message}".split())
    return ["Traceback (most recent call last):", *places, verdict]


def summary(console: Iterable[str]) -> str:
    """The file, line and exception of the last traceback among these lines, if there is one."""
    found = ""
    for line, following in pairwise(console):
        if place := _PLACE.match(line):
            found = f"{place[1]}, line {place[2]}: {following}"
    return found


def _is_on_the_drive(name: str) -> bool:
    """The simulator compiles those under their paths from the drive's root."""
    return not (os.path.isabs(name) or name.startswith("<"))
