"""A bomb on three plain wires. Its clock and strikes are those of a module that stands alone."""

from levmod.core.bomb import OwnBomb
from levmod_device.scenarios.scenario import ARM_MS
from levmod_sim.board import Board
from levmod_sim.bombs.stand_in import Plan, StandIn
from levmod_sim.parts.wire_harness import WireHarness


class WiresBomb(StandIn):
    carries_edgework = False

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._harness = WireHarness(board.pico, board.pins)
        self._harness.on_edge = self._see
        self._uncounted = 0

    def _play(self, plan: Plan) -> None:
        self._drive_arm(False)
        self._sleep(ARM_MS)
        self._drive_arm(True)
        bomb = OwnBomb(*plan)
        self.state, self._uncounted = "running", 0
        while not (bomb.exploded or self._harness.levels["SOLVED"]):
            before = int(self.board.ms)
            self._sleep()
            bomb.advance(int(self.board.ms) - before)
            while self._uncounted and not bomb.exploded:
                self._uncounted -= 1
                bomb.strike()
            self.seconds, self.strikes = bomb.seconds, bomb.strikes
        self.state = "exploded" if bomb.exploded else "defused"
        self._drive_arm(not bomb.exploded)

    def _reset(self) -> None:
        self._drive_arm(False)

    def _strike(self) -> None:
        self._uncounted += 1

    def _drive_arm(self, armed: bool) -> None:
        if armed != self._harness.armed:
            self._harness.arm(armed)
            self._note(False, "ARM low" if armed else "ARM released")

    def _see(self, name: str, high: bool) -> None:
        self._note(True, f"{name} {'high' if high else 'low'}")
        if name == "STRIKE" and high:
            self._strike()
