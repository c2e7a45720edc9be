"""The progress bar of any work that can take a while. It shows only when stderr is a terminal."""

import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, TypeVar, cast

from levmod_tools.console import streams

DELAY_S = 1.0  # Quicker work shows nothing.
_REDRAW_S = 0.1

Item = TypeVar("Item")


@contextmanager
def bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done, from 0 to 1. Until then the bar only pulses.

    Print as usual meanwhile: the bar makes way, and is gone at the end. Open one at a time.
    """
    drawing = _Bar(label, sys.stderr)
    with ExitStack() as stack:
        if sys.stderr.isatty():
            stack.enter_context(redirect_stderr(drawing.beside(sys.stderr)))
            if sys.stdout.isatty():
                stack.enter_context(redirect_stdout(drawing.beside(sys.stdout)))
            drawing.start()
            stack.callback(drawing.finish)
        yield drawing.report


def counting(items: Collection[Item], report: Callable[[float], None]) -> Iterator[Item]:
    """The items, with a report of the share that is done before each."""
    for done, item in enumerate(items):
        report(done / len(items))
        yield item


def part(report: Callable[[float], None], done: int, parts: int) -> Callable[[float], None]:
    """Reports on the next of several equal parts of the work."""
    return lambda share: report((done + share) / parts)


class _Bar(threading.Thread):
    """Draws from its own thread, so that it keeps moving during one long call."""

    def __init__(self, label: str, terminal: TextIO) -> None:
        super().__init__(daemon=True)
        self._label = label
        self._terminal = terminal
        self._share: float | None = None
        self._finished = threading.Event()
        self._lock = threading.Lock()
        self._erase: Callable[[], None] = lambda: None  # It does nothing if no bar is showing.
        self._line_is_free = True

    def report(self, share: float) -> None:
        self._share = share

    def finish(self) -> None:
        self._finished.set()
        self.join()

    def beside(self, stream: TextIO) -> TextIO:
        """For a stream that shares the bar's terminal."""
        return cast(TextIO, streams.Relay(stream, lambda text: self._write(text, stream)))

    def _write(self, text: str, stream: TextIO) -> int:
        with self._lock:
            self._erase()
            if text:
                self._line_is_free = text.endswith("\n")
            return stream.write(text)

    def run(self) -> None:
        if self._finished.wait(DELAY_S):
            return
        from rich import console, progress  # Slow to import, and most runs are over by now.

        terminal = console.Console(file=streams.styling(self._terminal))
        if not terminal.is_interactive:  # It cannot erase.
            return
        display = progress.Progress(
            *progress.Progress.get_default_columns(),
            console=terminal,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,  # Rich would send it to stderr, at a millisecond a line.
            redirect_stderr=False,
        )
        task = display.add_task(self._label, total=None)
        self._erase = display.stop
        while not self._finished.wait(_REDRAW_S):
            if self._share is not None:
                display.update(task, total=1, completed=self._share)
            with self._lock:
                if self._line_is_free:
                    display.start()
                    display.refresh()
        with self._lock:
            self._erase()
