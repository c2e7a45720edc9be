"""What `levmod run` and the pytest plug-in play on. A rig gives a fresh module for each scenario.

The simulator is imported only when it is used, so that a real board needs nothing of it.
"""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from levmod import pins
from levmod.core.problem import Problem
from levmod.settings import settings_file
from levmod.settings.keys import ROUND_KEYS
from levmod.settings.reader import read_settings
from levmod_device import own_drive
from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_device.parts import Parts
from levmod_device.recording.real import BoardRecorder, WatchedTarget
from levmod_device.scenarios import runner
from levmod_device.scenarios.scenario import Step
from levmod_device.scenarios.setup import Setup
from levmod_device.scenarios.targets import Target, Unsupported
from levmod_tools.games.debrief import to_submit

if TYPE_CHECKING:
    from levmod_sim.board import Board


def solve(puzzle: Mapping[str, str]) -> list[int]:
    """As the expert would, from what the link's `puzzle` tells: a number for each stage to come."""
    answers = to_submit(dict(puzzle))
    if not answers:
        raise Problem(f"{puzzle['words']} has no single answer")
    return answers


@dataclass
class SimulatedRig:
    """`overrides` go over the `settings` file, which stands in for the one in `folder`."""

    settings: Path | None = None
    overrides: Mapping[str, str] = field(default_factory=dict)
    folder: Path | None = None
    parts: Parts | None = None
    build: str | None = None
    emulate: Path | None = None
    on_console: Callable[[str], None] = lambda line: None
    # Entered before each target's board boots, as for a trace.
    capture: Callable[["Board", Setup], AbstractContextManager[object]] = lambda *_: nullcontext()

    def vet(self) -> str:
        """Raise a Problem for a bad setting or list, or else name the game at power-on.

        An edited firmware may have keys of its own, so it is left to judge its settings itself.
        """
        drive = self._drive({})
        if self.folder:
            return str(read_settings(drive.get(settings_file.NAME) or b"").options.game.name)
        return drive.load()[0].options.game.name

    def board(self, setup: Setup, stretch: bool = True) -> "Board":
        """Without power."""
        from levmod_sim.board import Board
        from levmod_sim.emulator.board import EmulatedBoard

        wanted = setup.settings.get("BUILD", "").lower()
        build = wanted if wanted in pins.BUILDS else self.build or "full"
        parts = {**(self.parts or {}), **setup.parts} if setup.parts else self.parts
        make = functools.partial(EmulatedBoard, self.emulate) if self.emulate else Board
        board = make(
            self._drive(setup.settings), build, seed=setup.seed, stretch=stretch, parts=parts
        )
        board.pico.on_console = self.on_console
        return board

    @contextmanager
    def target(self, setup: Setup) -> Iterator[Target]:
        from levmod_sim.target import SimulatedTarget

        board = self.board(setup)
        with naming_harm(), self.capture(board, setup), board:
            yield SimulatedTarget(board, setup.asked)

    def _drive(self, settings: Mapping[str, str]) -> Drive:
        return Drive.with_settings(self.settings, {**self.overrides, **settings}, self._own_files)

    @functools.cached_property
    def _own_files(self) -> dict[str, bytes] | None:
        if not self.folder:
            return None
        files = own_drive.read(self.folder)
        return files if self.emulate else own_drive.with_sources(files)


@dataclass
class SerialRig:
    """Unless they are kept, the owner's settings are put aside, as on a stock simulator."""

    link: Client
    overrides: Mapping[str, str] = field(default_factory=dict)
    keep_settings: bool = False
    recorder: BoardRecorder | None = None

    @contextmanager
    def target(self, setup: Setup) -> Iterator[Target]:
        hello = self.link.ask("hello")
        if setup.parts:
            raise Unsupported("a real board has the parts that it was built with")
        settings = {**self.overrides, **setup.settings}
        for key, text in settings.items():
            if key not in ROUND_KEYS and hello.get(key.lower(), "").upper() != text.upper():
                raise Unsupported(f"{key} cannot be changed over a real board's link")
        in_charge = hello["link"] == "none" or not self.keep_settings
        if in_charge:
            self.link.ask("reset settings" if self.keep_settings else "reset defaults")
        try:
            for key in (key for key in settings if key in ROUND_KEYS):
                self.link.ask(f'set {key} "{settings[key]}"')
            if self.recorder:
                self.recorder.begin(self.link)
            yield (WatchedTarget if self.recorder else Target)(self.link)
        finally:
            if self.recorder:
                self.recorder.end()
            if in_charge:
                self.link.ask("reset settings")


Rig = SimulatedRig | SerialRig


def play(
    rig: Rig,
    setup: Setup,
    steps: Iterable[Step],
    afterwards: Callable[[Target], None] | None = None,
) -> runner.Outcome:
    try:
        with rig.target(setup) as target:
            outcome = runner.play(steps, target, solve)
            if afterwards:
                afterwards(target)
            return outcome
    except Unsupported as reason:
        return runner.Outcome("skipped", str(reason), runner.unseen(""))


@contextmanager
def naming_harm() -> Iterator[None]:
    """An edited firmware can do what the simulated hardware refuses."""
    from levmod_sim.pico import tracebacks
    from levmod_sim.pico.errors import ElectricalError

    try:
        yield
    except ElectricalError as harm:
        cause = tracebacks.summary(tracebacks.lines(harm))
        raise DeviceError(f"the simulator stopped the firmware: {cause}") from None
