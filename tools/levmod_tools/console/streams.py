"""Stdout and stderr, which may be closed, full or unread without that hiding a verdict.

Whatever is printed stays text: a file's name or contents cannot steer the terminal.
"""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from levmod.core.problem import visible

_NO_READER = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.
# Every control but a tab or a line's end, and the marks that reverse the direction of text.
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


class Unwritable(Exception):
    """Ends a command that has nothing to do but print."""


class Stream:
    """After its first failure, it drops whatever it is given."""

    def __init__(self, stream: TextIO | None, errors: str, stops_the_work: bool) -> None:
        self._stream = stream or io.StringIO()  # None if it was closed before the start.
        self._stops_the_work = stops_the_work
        self.fault = ""  # A reader that leaves, such as `head`, is none: it has all it wants.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors, line_buffering=None if stops_the_work else True)

    def write(self, text: str) -> int:
        shown = text if isinstance(text, _Styled) else _CONTROL.sub(lambda c: visible(c[0]), text)
        try:
            self._stream.write(shown)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _give_up(self, error: OSError) -> None:
        if error.errno not in _NO_READER:
            self.fault = error.strerror or str(error)
        # Python flushes once more as it exits, and would turn a failure there into status 120.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._stops_the_work:
            raise Unwritable


class _Styled(str):
    """Text whose escapes are levmod's own."""


class Relay:
    """A stream in all but its writing, which goes through a function."""

    def __init__(self, stream: TextIO, write: Callable[[str], int]) -> None:
        self._stream = stream
        self.write = write

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def styling(stream: TextIO) -> TextIO:
    """For Rich to draw on. It lets escapes through, so give it no text of a user's."""
    return cast(TextIO, Relay(stream, lambda text: stream.write(_Styled(text))))


@contextmanager
def guarded(must_finish: bool) -> Iterator[Stream]:
    """Gives stdout. Losing it raises Unwritable, unless the work `must_finish`."""
    os.environ["PYTHON_COLORS"] = "0"  # From Python 3.14, argparse would put escapes in its help.
    stdout = Stream(sys.stdout, "replace", stops_the_work=not must_finish)
    stderr = Stream(sys.stderr, "backslashreplace", stops_the_work=False)
    with redirect_stdout(stdout), redirect_stderr(stderr):
        yield stdout
