"""Reads and changes the user's settings file. Its bytes come and go as a list of numbers."""

from typing import IO

from levmod.core.problem import Problem
from levmod.settings import Settings, settings_file
from levmod.settings.keys import FILE_KEYS
from levmod.settings.lists import Lists
from levmod.settings.reader import read_settings
from levmod_device import settings_edit
from levmod_device.vetting import vetting
from levmod_tools import advice
from levmod_web.one_file.runtime.workshop.jobs import Steps

_LIST = "list"  # Where the page puts a list that is to be vetted.
_LINE = " (line "

with open("/" + settings_file.NAME, "rb") as file:
    _STOCK = file.read()


def edited(base: list[int] | None, changes: list[tuple[str, str]]) -> dict[str, object]:
    """The file with these changes, and what the firmware makes of it. With no base, the stock."""
    before = _STOCK if base is None else _editable(bytes(base))
    data = settings_edit.changed(before, changes, _STOCK)
    settings = read_settings(data)
    return {
        "data": list(data),
        "opened": settings_edit.values_in(before),
        "lists": {key: settings.get(key) for key in FILE_KEYS if settings.get(key)},
        "games": [game.name for game in settings.options.games()],
        "fault": settings.problem and _fault(settings.problem),
        "notes": list(advice.on_settings(settings)),
    }


def without_line(base: list[int], number: int) -> list[int]:
    return list(settings_edit.without_line(bytes(base), number))


def vet(key: str, name: str) -> Steps:
    """Raises Problem for a line that must not be dealt."""
    settings = Settings()
    settings.set(key, name)
    yield from vetting(Lists(_open_list), settings)
    return True


def _open_list(path: str, mode: str) -> IO[bytes]:
    return open("/" + _LIST, "rb")


def _editable(data: bytes) -> bytes:
    """A file that is no plain text, or that was cut short in reading, must not be saved again."""
    problem = read_settings(data).problem
    is_odd = len(data) > settings_file.MAX_BYTES or b"\0" in data or data.startswith(b"{\\rtf")
    if problem and is_odd:
        raise Problem(problem.message, settings_file.NAME)
    return data


def _fault(problem: Problem) -> dict[str, object]:
    cause, found, line = problem.message.rpartition(_LINE)
    if not found:
        return {"subject": problem.subject, "cause": problem.message}
    return {"subject": problem.subject, "cause": cause, "line": int(line[:-1])}
