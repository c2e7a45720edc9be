"""The link's client for a page, which cannot stand still until a reply comes.

So a task is broken off at the first command that has no reply yet. When more has arrived, it runs
again from its start, and is given the replies that it has had. No command is sent twice.
"""

from levmod_device.errors import DeviceError
from levmod_device.link.client import REPLY_MS, Client

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class _NotYet(BaseException):
    """It is no Exception, so that no task takes it for a failure."""


class PageWire:
    """The page fills `received`, empties `unsent`, and keeps `present` in milliseconds."""

    def __init__(self, present: int) -> None:
        self.present = present
        self.received = self.unsent = b""
        self.asked_at: int | None = None  # Of the command whose reply is awaited.

    def write(self, data: bytes) -> None:
        if self.asked_at is None:
            self.asked_at = self.present
            self.unsent += data

    def read(self) -> bytes:
        data, self.received = self.received, b""
        if not data:
            raise _NotYet
        return data

    def ms(self) -> float:
        return self.present


class PageClient(Client):
    wire: PageWire

    def __init__(self, wire: PageWire) -> None:
        super().__init__(wire)
        self._replies: list[dict[str, str] | DeviceError] = []
        self._given = 0

    def attempt(self, task: "Callable[[], object]", actor: object = None) -> bool:
        """Whether the task ran to its end. If not, `actor` gets its attributes back."""
        before = dict(actor.__dict__) if actor else {}
        self._given = 0
        try:
            task()
        except _NotYet:
            for name, value in before.items():
                setattr(actor, name, value)
            return False
        self._replies = []
        return True

    def ask(self, command: str, timeout_ms: float = REPLY_MS) -> dict[str, str]:
        if self._given == len(self._replies):
            self._replies.append(self._reply_to(command, timeout_ms))
            self.wire.asked_at = None
        reply = self._replies[self._given]
        self._given += 1
        if isinstance(reply, DeviceError):
            raise reply
        return reply

    def _reply_to(self, command: str, timeout_ms: float) -> "dict[str, str] | DeviceError":
        try:
            return super().ask(command, timeout_ms)
        except DeviceError as error:
            return error
        except _NotYet:
            if self.wire.present - (self.wire.asked_at or 0) < timeout_ms:
                raise
            return DeviceError(f"the board did not answer '{command.split()[0]}'")
