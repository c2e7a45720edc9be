"""Asks a replayed board for its status at the very moments at which the recorded one was asked.

Each line on the link brings the firmware's next collection nearer, and so shifts all that follows
by some milliseconds. That is enough to decide whether a key gets through a jammed bus.
"""

from collections import deque
from collections.abc import Iterable

from levmod_device.link.client import read_fields
from levmod_device.scenarios.targets import silent_status
from levmod_sim.board import Board
from levmod_sim.pico.clock import MS

_REPLY = b"ok status "
_MOST_KEPT = 4096


class Questioner:
    """It is the client's wire as well. The last of the `moments` is no question but the end of the
    recording, and until then `status` is the latest reply.
    """

    def __init__(self, board: Board, moments: Iterable[int]) -> None:
        self._board = board
        self._usb = board.pico.usb
        self._usb.connected = True
        self._due = deque(board.clock.now + ms * MS for ms in moments)
        self._end = self._due.pop()
        self._unread = self._partial = b""
        self._latest = silent_status("starting")
        self._pass_time, board.pass_time = board.pass_time, self._run

    @property
    def status(self) -> dict[str, str] | None:
        return self._latest if self._board.clock.now < self._end else None

    def write(self, data: bytes) -> None:
        self._unread = b""
        self._usb.host_write(data)

    def read(self) -> bytes:
        self._board.wait(1)
        data, self._unread = self._unread, b""
        return data

    def ms(self) -> float:
        return self._board.ms

    def _run(self, ms: float) -> None:
        clock, due = self._board.clock, self._due
        end = clock.now + int(ms * MS)
        while due and due[0] < end:
            self._pass(due.popleft() - clock.now)
            self._usb.host_write(b"status\n")
        self._pass(end - clock.now)

    def _pass(self, ns: int) -> None:
        if ns > 0:
            self._pass_time(ns / MS)
        data = self._usb.host_read()
        self._unread = (self._unread + data)[-_MOST_KEPT:]
        *lines, self._partial = (self._partial + data).split(b"\n")
        for line in lines:
            if line.startswith(_REPLY):
                self._latest = read_fields(line[len(_REPLY) :].decode().strip())
