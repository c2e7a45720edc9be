"""A ktane-hw bomb, run by the simulated controller through the plug-in's own link code."""

import math

import can

from levmod_device.errors import DeviceError
from levmod_sim.board import Board
from levmod_sim.bombs import can_controller as bus
from levmod_sim.bombs.can_controller import SimulatedBomb, link
from levmod_sim.bombs.stand_in import Plan, StandIn

_NAMES = {
    bus.RESET: "Reset",
    bus.ANNOUNCE: "Announce",
    bus.PING: "Ping",
    bus.LAUNCH: "Launch",
    bus.START_TIMER: "Start timer",
    bus.EXPLODE: "Explode",
    bus.DEFUSE: "Defuse",
    bus.STRIKE: "Strike",
    bus.SOLVE: "Solve",
    link.BOMB: "BOMB",
    link.EDGEWORK: "EDGEWORK",
} | dict.fromkeys(bus.ERRORS, "Error")
_ROUTINE = ("Ping", "BOMB")


class KtaneBomb(StandIn):
    def __init__(self, board: Board) -> None:
        self._bomb = SimulatedBomb([board])
        self._bomb.sleep = self._sleep
        super().__init__(board)

    def close(self) -> None:
        super().close()
        self._bomb.close()

    def _play(self, plan: Plan) -> None:
        bomb = self._bomb
        bomb.edgework = bus.casing(plan.edgework)
        bomb.time_limit, bomb.strike_limit = plan.seconds, plan.strike_limit
        bomb.detect()
        if not bomb.slots:
            raise DeviceError("no module showed READY")
        bomb.launch()
        bomb.start_timer()
        self.state = "running"
        while self.state == "running":
            self._sleep()
            self.seconds, self.strikes = max(0, math.ceil(bomb.seconds)), bomb.strikes
            if bomb.phase != link.RUNNING:
                self.state = "defused" if bomb.phase == link.DEFUSED else "exploded"

    def _reset(self) -> None:
        self._bomb.detect()

    def _strike(self) -> None:
        self._bomb.strike()

    def _pass(self, ms: float) -> None:
        self._bomb.wait(ms)
        for message in self._bomb.log:
            self._note_frame(message)
        self._bomb.log.clear()

    def _note_frame(self, message: can.Message) -> None:
        from_module = bool(message.arbitration_id & bus.FROM_MODULE)
        kind = message.arbitration_id & 0x3F
        name = "STATUS" if from_module and kind == link.STATUS else _NAMES[kind]
        text = f"{name} {message.data.hex(' ')}".strip()
        self._note(from_module, text, name if name in _ROUTINE else "")
