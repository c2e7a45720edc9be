"""The line protocol on the second USB serial channel."""

from levmod.core.keys import CLR, START
from levmod.core.round import EXPLODE, SOLVE, STRIKE
from levmod.links.lines import Lines, fields
from levmod.links.protocol import Protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from usb_cdc import Serial

    from levmod.module import Module


class UsbLink(Protocol):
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
                port.reset_input_buffer()
                self.module.release(START)
                self.module.release(CLR)
        if not self._connected:
            return
        if port.in_waiting and lines.room():
            lines.take(port.read(lines.room()))
        self.serve()
        if lines.outbox:
            lines.outbox = lines.outbox[port.write(lines.outbox) or 0 :]

    def notify(self, event: str) -> None:
        play = self.module.play
        if self._connected and play.round and event in (STRIKE, SOLVE, EXPLODE):
            pairs = fields([("round", play.number), ("strikes", play.round.bomb.strikes)])
            self.lines.send("event " + event + pairs)

    def log(self, text: str) -> None:
        if self._connected:
            self.lines.send("log " + text)
