"""What is shown and saved when a test fails."""

import re
import tempfile
import zlib
from collections import deque
from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from levmod.core.problem import visible
from levmod_device.errors import DeviceError
from levmod_device.scenarios.targets import Target
from levmod_sim.target import SimulatedTarget
from levmod_sim.trace.vcd import History
from pytest_levmod import drawing

_SHOWN = 12  # Of the link's lines, and of the console's.
_SAVED = 5000
_LOOKS = ("> status", "> hello", "> display")

Line = tuple[float, str]  # When, in milliseconds, and what.


class Evidence:
    """A plug-in for as long as a module is set up. A real board has no console or pins to see."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._lines: deque[Line] = deque(maxlen=_SAVED)  # The latest to cross the link.
        target.client.on_sent = partial(self._note, ">")
        target.client.on_heard = partial(self._note, "<")
        self._board = target.board if isinstance(target, SimulatedTarget) else None
        self._history = History(self._board) if self._board else None

    @pytest.hookimpl(hookwrapper=True)  # The newer kind of wrapper would stop Debian 12's pytest.
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        report: pytest.TestReport = (yield).get_result()
        if report.failed:
            sections = self._sections(item).items()
            report.sections += [(f"levmod {title}", text) for title, text in sections]

    def _note(self, direction: str, line: bytes) -> None:
        text = visible(line.decode(errors="replace").strip())
        self._lines.append((self._target.ms(), f"{direction} {text}"))

    def _sections(self, item: pytest.Item) -> dict[str, str]:
        """Save the trace, and give the report's sections by title."""
        lines = list(self._lines)  # Before a real board is asked for its displays.
        found = {"displays": self._displays(), "link": _timed(_without_repeats(lines)[-_SHOWN:])}
        if self._board:
            found["console"] = "\n".join(list(self._board.pico.console)[-_SHOWN:])
        try:
            found["trace"] = "\n".join(map(str, self._save(_stem(item), lines)))
        except OSError as error:
            found["trace"] = f"It could not be saved: {error}"
        return {title: text for title, text in found.items() if text}

    def _displays(self) -> str:
        try:
            return drawing.displays(self._target.segments())
        except DeviceError as error:
            return f"They could not be read: {error}"

    def _save(self, stem: Path, lines: list[Line]) -> list[Path]:
        log, vcd = stem.with_suffix(".log"), stem.with_suffix(".vcd")
        log.write_text(_timed(lines) + "\n", "utf-8")
        if not self._history:
            return [log]
        with vcd.open("w", encoding="ascii") as file:
            self._history.save(file)
        return [log, vcd]


def _timed(lines: list[Line]) -> str:
    return "\n".join(f"{ms / 1000:8.3f} {text}" for ms, text in lines)


def _without_repeats(lines: list[Line]) -> list[Line]:
    """Each look at a field asks the same questions, and their answers seldom change."""
    kept: list[Line] = []
    answers: dict[str, str] = {}
    for ms, text in lines:
        question = kept[-1][1] if kept else ""
        if question in _LOOKS and text.startswith("< ok "):
            if answers.get(question) == text:
                kept.pop()
                continue
            answers[question] = text
        kept.append((ms, text))
    return kept


def _stem(item: pytest.Item) -> Path:
    """In pytest's cache, which version control ignores. The next failure replaces it."""
    cache = getattr(item.config, "cache", None)
    folder = cache.mkdir("levmod") if cache else Path(tempfile.mkdtemp(prefix="levmod-"))
    name = re.sub(r"[^A-Za-z0-9_]+", "-", item.name)[:60].strip("-")
    return folder / f"{name}-{zlib.crc32(item.nodeid.encode()):08x}"
