"""Whole lines over a byte stream, in bounded memory and without waiting."""

from micropython import const

MAX_LINE = 480
OUR_OWN = ("ok", "error", "event", "log")  # How the module's lines start.
_CHUNK = const(64)
_MAX_BACKLOG = const(2048)


def fields(pairs: list[tuple[str, object]]) -> str:
    """` key=value` for each pair, in double quotes unless the value is a plain word."""
    words = [""]
    for key, value in pairs:
        shown = str(value)
        if not shown or " " in shown or "'" in shown or '"' in shown or "\\" in shown:
            shown = '"%s"' % shown.replace("\\", "\\\\").replace('"', '\\"')
        words.append(key + "=" + shown)
    return " ".join(words)


class Lines:
    """The owner moves bytes between the port and take() or `outbox`."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.outbox = b""
        self._inbox = b""

    def room(self) -> int:
        """How many bytes to read now. None while a line waits, so a flood stays in the port."""
        return 0 if b"\n" in self._inbox else _CHUNK

    def take(self, data: bytes) -> None:
        self._inbox += data.replace(b"\r", b"\n")

    def next_line(self) -> bytes | None:
        """An overlong line comes back cut, but still longer than MAX_LINE."""
        if b"\n" not in self._inbox:
            if len(self._inbox) > MAX_LINE + 1:
                self._inbox = self._inbox[: MAX_LINE + 1]
            return None
        line, _, rest = self._inbox.partition(b"\n")
        self._inbox = rest.lstrip(b"\n")
        return line

    def send(self, line: str) -> None:
        """A host that has stopped reading is told where it has lost lines.

        It keeps the oldest, among which is any reply, and the newest, which say how things stand.
        """
        if len(self.outbox) >= _MAX_BACKLOG:
            kept = self.outbox.find(b"\n", _MAX_BACKLOG // 2) + 1
            self.outbox = self.outbox[:kept] + b"event lost\r\n"
        self.outbox += line.encode() + b"\r\n"
