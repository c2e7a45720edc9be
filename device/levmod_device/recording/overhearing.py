"""Takes notes from the lines that pass on a module's USB link, without sending any."""

from collections import deque
from contextlib import suppress

from levmod.links.lines import MAX_LINE, OUR_OWN
from levmod_device.errors import DeviceError
from levmod_device.link.client import read_fields
from levmod_device.recording.notes import Notes

_QUESTIONS = ("about", "choices", "display", "hello", "help", "memory", "puzzle", "status", "watch")
_LONGEST_REPLY = 4096
_MOST_UNANSWERED = 1000


def tidied(line: bytes) -> str:
    name, _, rest = " ".join(line.decode(errors="replace").split()).partition(" ")
    return f"{name.lower()} {rest}".strip()


class Overhearer:
    """A command is noted at the time that it was sent, once the module has obeyed it."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self._unanswered: deque[tuple[int, str]] = deque(maxlen=_MOST_UNANSWERED)
        self._sent = self._heard = b""
        self._puzzle = ("", 0)

    def to_module(self, data: bytes) -> None:
        *lines, rest = (self._sent + data).replace(b"\r", b"\n").split(b"\n")
        self._sent = rest[: MAX_LINE + 1]
        for command in map(tidied, lines):
            if command.partition(" ")[0] not in (*OUR_OWN, ""):
                self._unanswered.append((self.notes.ms(), command))

    def from_module(self, data: bytes) -> None:
        *lines, rest = (self._heard + data).split(b"\n")
        self._heard = rest[:_LONGEST_REPLY]
        for line in lines:
            kind, name, text = [*line.decode(errors="replace").strip().split(" ", 2), "", ""][:3]
            with suppress(DeviceError, KeyError, ValueError):  # A garbled line tells nothing.
                if kind == "error" and self._unanswered:
                    self.notes.questioned(self._unanswered.popleft()[0])
                elif kind == "ok":
                    self._note_command(name)
                    self.note_reply(name, read_fields(text))
                elif kind == "event":
                    self.note_event(name, read_fields(text))

    def note_reply(self, name: str, fields: dict[str, str]) -> None:
        if name == "status":
            self.notes.saw({field: fields[field] for field in ("state", "strikes")})
            before, self._puzzle = self._puzzle, (fields["round"], int(fields["puzzle"]))
            if before[0] == self._puzzle[0] and 0 < before[1] < self._puzzle[1]:
                self.notes.judged(right=True)

    def note_event(self, name: str, fields: dict[str, str]) -> None:
        if name in ("strike", "solve"):
            self.notes.judged(right=name == "solve")

    def _note_command(self, name: str) -> None:
        """Earlier lines that got no reply were lost, as in a power cut."""
        while self._unanswered:
            ms, command = self._unanswered.popleft()
            if command.partition(" ")[0] == name:
                if name in _QUESTIONS:
                    self.notes.questioned(ms)
                else:
                    self.notes.did("send", command, ms)
                return
