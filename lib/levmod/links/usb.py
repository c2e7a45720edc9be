"""The line protocol on the second USB serial channel."""

from levmod.core.keys import CLR, START
from levmod.core.problem import Problem
from levmod.core.round import EXPLODE, PLAYING, SOLVE, STRIKE
from levmod.links.lines import Lines, fields
from levmod.links.protocol import Protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from usb_cdc import Serial

    from levmod.links.inspection import Watcher
    from levmod.links.protocol import Pairs
    from levmod.module import Module


class UsbLink(Protocol):
    _watcher: "Watcher | None" = None

    def __init__(self, module: "Module", port: "Serial") -> None:
        super().__init__(module, Lines(), in_charge=not module.play.linked)
        port.timeout = port.write_timeout = 0
        self._port = port
        self._connected = port.connected

    def poll(self, ms: int) -> None:
        port, lines = self._port, self.lines
        if port.connected != self._connected:
            self._connected = not self._connected
            if not self._connected:
                # Half a line, or a held key, must not wait there for the next host to finish it.
                lines.clear()
                self.reading = False
                self._watcher = None
                port.reset_input_buffer()
                self.module.release(START)
                self.module.release(CLR)
        if not self._connected:
            return
        if self._watcher:
            self._watcher.poll(ms)
        if port.in_waiting and lines.room():
            lines.take(port.read(lines.room()))
        self.serve()
        if lines.outbox:
            lines.outbox = lines.outbox[port.write(lines.outbox) or 0 :]

    def do_about(self, _: str) -> "Pairs":
        return self._inspection().about(self.module)  # type: ignore[no-any-return]

    def do_watch(self, _: str) -> "Pairs":
        inspection = self._inspection()
        self._watcher = inspection.Watcher(self.module, self.lines)
        return inspection.settings(self.module)  # type: ignore[no-any-return]

    def _inspection(self) -> "Any":
        if self.module.play.state == PLAYING:
            raise Problem("a round is in play; reset first")
        from levmod.links import inspection

        return inspection

    def notify(self, event: str) -> None:
        play = self.module.play
        if self._connected and play.round and event in (STRIKE, SOLVE, EXPLODE):
            pairs = fields([("round", play.number), ("strikes", play.round.bomb.strikes)])
            self.lines.send("event " + event + pairs)

    def log(self, text: str) -> None:
        if self._connected:
            self.lines.send("log " + text)
