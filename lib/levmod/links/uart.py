"""The line protocol on two wires, with a bomb's controller at the other end."""

import busio
from micropython import const

from levmod.core.options import MAX_SECONDS, MAX_STRIKES
from levmod.core.problem import Problem, quote
from levmod.core.round import SOLVE, SOLVED, STRIKE
from levmod.core.text import read_number
from levmod.links.checksum import CheckedLines
from levmod.links.lines import fields
from levmod.links.protocol import MAX_ROUND, Protocol
from levmod.parts import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.links.protocol import Pairs
    from levmod.module import Module

BAUD = 115200
SILENCE_MS = 3000
REPEAT_MS = 250
# write() waits whenever the 32-byte FIFO is full, so feed it no faster than it drains.
_FIFO = const(32)
_BYTES_A_MS = BAUD // 10 // 1000 - 1


class UartLink(Protocol):
    """A round's events are numbered from 1. The oldest is repeated until it is acknowledged."""

    lines: CheckedLines

    def __init__(self, module: "Module", port: busio.UART) -> None:
        super().__init__(module, CheckedLines(), in_charge=True)
        self._port = port
        self._space = _FIFO
        self._silent_ms: int | None = None
        self._greeted = False
        self._round = 0
        self._acknowledged = 0
        self._repeat_ms = 0

    def obeyed(self, name: str) -> None:
        self._silent_ms = 0
        self._greeted = self._greeted or name in ("hello", "reset")

    def require_edgework(self) -> None:
        """A restart forgets the bomb's edgework, and that of settings.toml must not stand in."""
        edgework = self.module.play.options.edgework
        if edgework and edgework is self.module.settings.options.edgework and not self._greeted:
            raise Problem("the module has restarted; begin again with reset")

    def poll(self, ms: int) -> None:
        port, lines = self._port, self.lines
        count = min(port.in_waiting, lines.room())
        if count:
            lines.take(port.read(count) or b"")
        self.serve()
        if self._silent_ms is not None:
            self._silent_ms = min(self._silent_ms + ms, SILENCE_MS)
        self.lost = self._silent_ms == SILENCE_MS
        self._offer_event(ms)
        self._space = min(_FIFO - _BYTES_A_MS, self._space + ms * _BYTES_A_MS)
        if lines.outbox and self._space:
            chunk = lines.outbox[: self._space]
            port.write(chunk)
            self._space -= len(chunk)
            lines.outbox = lines.outbox[len(chunk) :]

    def do_bomb(self, text: str) -> "Pairs":
        seconds, strikes = _two_words(text, "seconds and strikes")
        self.module.play.report(
            None if seconds == "-" else read_number(seconds, 0, MAX_SECONDS),
            read_number(strikes, 0, MAX_STRIKES),
        )
        return [("state", self.module.state()), ("round", self.module.play.number)]

    def do_ack(self, text: str) -> None:
        number, event = [read_number(n, 1, MAX_ROUND) for n in _two_words(text, "round and n")]
        if number == self._round and event == self._waiting_event():
            self._acknowledged = event
            self._repeat_ms = 0

    def do_explode(self, text: str) -> None:
        if read_number(text, 1, MAX_ROUND) == self.module.play.number:
            self.module.play.explode()

    def _waiting_event(self) -> int:
        """The number of the oldest that has not been acknowledged, or 0."""
        events = self.module.play.mistakes() + (self.module.state() == SOLVED)
        return self._acknowledged + 1 if self._acknowledged < events else 0

    def _offer_event(self, ms: int) -> None:
        if self.module.play.number != self._round:
            self._round = self.module.play.number
            self._acknowledged = self._repeat_ms = 0
        event = self._waiting_event()
        if not event:
            return
        self._repeat_ms -= ms
        if self._repeat_ms <= 0:
            self._repeat_ms = REPEAT_MS
            kind = STRIKE if event <= self.module.play.mistakes() else SOLVE
            self.lines.notify("event " + kind + fields([("round", self._round), ("n", event)]))


def _two_words(text: str, meaning: str) -> list[str]:
    words = text.split()
    if len(words) != 2:
        raise Problem("%s is not two numbers, %s" % (quote(text), meaning))
    return words


def connect(module: "Module") -> UartLink:
    tx, rx = [gpio.pin(module.settings.pins[signal]) for signal in ("TX", "RX")]
    port = busio.UART(tx, rx, baudrate=BAUD, timeout=0, receiver_buffer_size=1024)
    return UartLink(module, port)
