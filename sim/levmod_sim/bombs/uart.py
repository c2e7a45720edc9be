"""A bomb on the UART, run by controllers/uart/controller.py as it is shipped."""

import re
from contextlib import suppress

from levmod.links.checksum import flip
from levmod_sim.board import Board
from levmod_sim.bombs import shipped
from levmod_sim.bombs.stand_in import Plan, StandIn

_controller = shipped.load("uart/controller.py")
_HEARTBEAT = re.compile(r"(?:ok )?(bomb|hello) ")
_FIGURES = re.compile(r"bomb (\d+) (\d+)")
_VERDICT = re.compile(r"(defused|exploded) with (\d+) strikes?")


class UartBomb(StandIn):
    """It is also the controller's serial port, and learns the figures from the lines that pass."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._others = 0
        self._partial = b""

    def write(self, data: bytes) -> None:
        self.board.pico.uart.host_write(data)
        line = flip(data.strip(b"\n")).decode()
        self._note_line(False, line)
        if figures := _FIGURES.match(line):
            self.state = "running"
            self.seconds, self.strikes = map(int, figures.groups())

    def read(self, count: int) -> bytes:
        self._sleep()
        data = self.board.pico.uart.host_read()
        *lines, self._partial = (self._partial + data).split(b"\n")
        for line in filter(bytes.strip, lines):
            self._note_line(True, line.decode(errors="replace").strip())
        return data

    def _play(self, plan: Plan) -> None:
        self._others = 0
        said = _controller.run_bomb(
            self,
            str(plan.edgework),
            plan.seconds,
            plan.strike_limit,
            self._clock,
            lambda: self._others,
        )
        verdict = _VERDICT.match(said)
        assert verdict, said
        self.state = "defused" if verdict[1] == "defused" else "exploded"
        self.strikes = int(verdict[2])
        self._keep_in_touch("hello")

    def _reset(self) -> None:
        self._keep_in_touch("reset")

    def _strike(self) -> None:
        self._others += 1

    def _keep_in_touch(self, command: str) -> None:
        """Between games too, or the module would show NO LINK."""
        module = _controller.RemoteModule(self, self._clock)
        while True:
            with suppress(OSError, ValueError):
                module.ask(command)
                command = "hello"
            self._sleep(1000 * _controller.BEAT_S)

    def _clock(self) -> float:
        return self.board.ms / 1000

    def _note_line(self, from_module: bool, line: str) -> None:
        beat = _HEARTBEAT.match(line)
        self._note(from_module, line, beat[1] if beat else "")
