"""The computer's end of the line protocol, to a real board or a simulated one."""

from levmod import pins
from levmod.core.problem import Problem, quote
from levmod.parts import rewiring
from levmod.settings.keys import table
from levmod_device import segments
from levmod_device.errors import DeviceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Wire(Protocol):
        def write(self, data: bytes) -> None: ...

        def read(self) -> bytes:
            """What has come, after waiting a moment if nothing had."""

        def ms(self) -> float:
            """The time, as the board lives it."""


REPLY_MS = 5000
_MOST_KEPT = 1000  # Of events, and of lines of the log.


class Refusal(DeviceError):
    """The board answered a command with `error`."""


def read_fields(text: str) -> dict[str, str]:
    """From words such as `round=3` and `words="SITTING KITTEN"`."""
    fields = {}
    while text := text.lstrip():
        key, _, value = text.partition(" ")[0].partition("=")
        if value.startswith('"'):
            fields[key], text = _read_quoted(text.partition('="')[2])
        else:
            fields[key], text = value, text.partition(" ")[2]
    return fields


def _read_quoted(text: str) -> tuple[str, str]:
    """What stands before the closing quote, and what follows it."""
    value, escaped = "", False
    for at, character in enumerate(text):
        if character == '"' and not escaped:
            return value, text[at + 1 :]
        escaped = character == "\\" and not escaped
        value += "" if escaped else character
    raise DeviceError(f"the board's answer is garbled: {quote(text)}")


def wirings(hello: dict[str, str]) -> dict[str, pins.Wiring]:
    """A key that the board leaves out has its default."""
    told = [key for key in table() if key.name in rewiring.DEFAULTS and key.name.lower() in hello]
    try:
        return rewiring.wirings({key.name: key.reader(hello[key.name.lower()]) for key in told})
    except Problem as problem:
        raise DeviceError(f"the board's answer is garbled: {problem}") from None


def up_to_date(status: dict[str, str]) -> dict[str, str]:
    """The reply to `status`, unless its firmware is from before the fields and commands we use."""
    if "lockout" not in status:
        raise DeviceError("this firmware is too old; update the module with levmod flash")
    return status


class Client:
    """What the board says unasked is gathered in `events` (name and fields) and `log`."""

    def __init__(self, wire: "Wire") -> None:
        self.wire = wire
        self.events: list[tuple[str, dict[str, str]]] = []
        self.log: list[str] = []
        # Whoever listens in is told of each whole line, with its end.
        self.on_sent: Callable[[bytes], None] = lambda line: None
        self.on_heard: Callable[[bytes], None] = lambda line: None
        self._partial = b""

    def ask(self, command: str, timeout_ms: float = REPLY_MS) -> dict[str, str]:
        """Send one line and return the fields of its reply."""
        if "\n" in command or "\r" in command:
            raise Problem(f"{quote(command)} must be on one line")
        name = command.split()[0].lower()
        line = command.encode() + b"\n"
        self.on_sent(line)
        self.wire.write(line)
        deadline = self.wire.ms() + timeout_ms
        while self.wire.ms() < deadline:
            for kind, rest in self._receive():
                if kind == "error":
                    raise Refusal(rest)
                if kind == "ok" and rest.partition(" ")[0] == name:
                    return read_fields(rest.partition(" ")[2])
        raise DeviceError(f"the board did not answer '{name}'")

    def require_no_round(self) -> None:
        """Call before anything that would end a round, since someone may be playing it."""
        state = up_to_date(self.ask("status"))["state"]
        dealt = state in ("playing", "exploded", "solved")
        if dealt and self.ask("choices")["reward"] == "1":
            raise DeviceError("a room's game is on the board; reset it as staff do")
        if state == "playing":
            raise DeviceError(
                "a round is in play on the board; finish it, or hold START to give up"
            )

    def listen(self, ms: float) -> None:
        deadline = self.wire.ms() + ms
        while self.wire.ms() < deadline:
            self._receive()

    def segments(self, hello: dict[str, str] | None = None) -> dict[str, list[int]]:
        """The displays, as the board reads them back from its chips."""
        # A saved setting or a self-test can change the wirings, so `hello` must be fresh.
        wired = wirings(hello or self.ask("hello"))
        reply = self.ask("display")
        ram = {role: bytes.fromhex(reply[segments.key(role)]) for role in pins.DISPLAYS}
        return segments.from_ram(ram, wired)

    def _receive(self) -> list[tuple[str, str]]:
        *lines, self._partial = (self._partial[-4096:] + self.wire.read()).split(b"\n")
        replies = []
        for line in lines:
            self.on_heard(line + b"\n")
            try:
                kind, _, rest = line.decode().strip().partition(" ")
            except UnicodeError:
                continue  # Noise on the wire.
            if kind == "event":
                name, _, text = rest.partition(" ")
                self.events.append((name, read_fields(text)))
            elif kind == "log":
                self.log.append(rest)
            else:
                replies.append((kind, rest))
        self.events, self.log = self.events[-_MOST_KEPT:], self.log[-_MOST_KEPT:]
        return replies
