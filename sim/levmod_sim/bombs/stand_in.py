"""What the stand-in bombs have in common: a controller that runs in step with a simulated board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, NamedTuple

from greenlet import getcurrent, greenlet

from levmod.core.edgework import Edgework
from levmod_device.errors import DeviceError
from levmod_sim.board import Board
from levmod_sim.bombs.traffic import Line, Traffic

_STEP_MS = 1

State = Literal["idle", "arming", "running", "defused", "exploded", "failed"]


class Plan(NamedTuple):
    edgework: Edgework
    seconds: int
    strike_limit: int


class StandIn(ABC):
    """From now on it works whenever the board waits. No public method waits itself.

    A controller is an ordinary blocking program, so it runs as a greenlet, and sleeps by
    giving the board its turn.
    """

    carries_edgework = True

    def __init__(self, board: Board) -> None:
        self.board = board
        self.traffic = Traffic()
        self.state: State = "idle"
        self.cause = ""  # Of a failure.
        self.seconds: int | None = None
        self.strikes = 0
        self._program: greenlet | None = None
        board.pass_time = self._run

    def arm(self, plan: Plan) -> None:
        """Start a game, whatever became of the last."""
        self._begin("arming", plan.seconds, lambda: self._play(plan))

    def disarm(self) -> None:
        self._begin("idle", None, self._reset)

    def strike(self) -> None:
        """As another module of the bomb would."""
        if self.state == "running":
            self._strike()

    def close(self) -> None:
        self._stop()
        self.board.pass_time = self.board.pico.run

    @abstractmethod
    def _play(self, plan: Plan) -> None:
        """One game, keeping `state`, `seconds` and `strikes` up to date."""

    @abstractmethod
    def _reset(self) -> None: ...

    @abstractmethod
    def _strike(self) -> None: ...

    def _pass(self, ms: float) -> None:
        """Run the board, and whatever is between it and the controller."""
        self.board.pico.run(ms)

    def _sleep(self, ms: float = _STEP_MS) -> None:
        until, caller = self.board.ms + ms, getcurrent()
        while self.board.ms < until:
            assert caller.parent is not None
            caller.parent.switch()

    def _note(self, from_module: bool, text: str, routine: str = "") -> None:
        self.traffic.add(Line(self.board.ms, from_module, text, routine))

    def _begin(self, state: State, seconds: int | None, program: Callable[[], None]) -> None:
        self._stop()
        self.state, self.cause, self.seconds, self.strikes = state, "", seconds, 0
        self._program = greenlet(lambda: self._attempt(program))

    def _attempt(self, program: Callable[[], None]) -> None:
        try:
            program()
        except (DeviceError, OSError, ValueError) as error:  # The ways that controllers give up.
            self.state, self.cause = "failed", str(error)

    def _stop(self) -> None:
        program, self._program = self._program, None
        if program:
            program.throw()

    def _run(self, ms: float) -> None:
        while ms > 0:
            self._pass(min(ms, _STEP_MS))
            ms -= _STEP_MS
            if self._program is not None and not self._program.dead:
                self._program.switch()
