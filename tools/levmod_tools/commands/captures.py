"""`--record` and `--vcd`, which `run`, `play` and `serve` share."""

import argparse
import secrets
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from levmod.core.dice import MAX_SEED
from levmod.core.problem import Problem
from levmod.settings.keys import FILE_KEYS
from levmod_device.errors import DeviceError
from levmod_device.recording import script
from levmod_device.recording.notes import Notes
from levmod_device.recording.real import BoardRecorder
from levmod_device.scenarios.setup import Setup
from levmod_device.scenarios.targets import Target
from levmod_device.textfile import read_start
from levmod_tools.console import output

if TYPE_CHECKING:
    from levmod_sim.board import Board

_REPLAY_FLAGS = ("settings", "drive", "build", "emulate")  # What a scenario cannot hold.


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write what happens as a scenario"
    )
    parser.add_argument(
        "--vcd", type=Path, metavar="FILE", help="write every pin, for PulseView or GTKWave"
    )


def check(args: argparse.Namespace) -> None:
    """Call before anything is started."""
    if args.vcd and getattr(args, "port", None):
        raise Problem("--vcd is for the simulator; a real board's pins need a logic analyser")
    if args.vcd:
        output.check(args, args.vcd, ".vcd")
    if args.record:
        check_scenario(args, args.record)
    if args.vcd and args.record and args.vcd.resolve() == args.record.resolve():
        raise Problem("--record and --vcd need a file each")


def check_scenario(args: argparse.Namespace, path: Path) -> None:
    """Scenarios that people wrote, and their word lists, have the same suffix as a recording."""
    output.check(args, path)
    start = read_start(path, len(script.MARK)) if path.is_file() else b""
    if start and not start.startswith(script.MARK.encode()):
        raise Problem("exists and is no recording; give another name", str(path))


def by_chance() -> Setup:
    """A module that deals other rounds at each start, from a seed that a recording can give."""
    return Setup(seed=secrets.randbelow(MAX_SEED))


@contextmanager
def simulated(args: argparse.Namespace, board: "Board", setup: Setup) -> Iterator[None]:
    """Enter before the board boots. The files are written however its run ends."""
    from levmod_sim.recorder import Recorder
    from levmod_sim.trace import vcd

    with ExitStack() as stack:
        recorder = Recorder(board, setup.seed or 0) if args.record else None
        if args.vcd:
            stack.enter_context(vcd.tracing(board, stack.enter_context(output.writing(args.vcd))))
        try:
            yield
        finally:
            if recorder and recorder.notes:
                _save(args, recorder.notes)


@contextmanager
def on_board(args: argparse.Namespace) -> Iterator[BoardRecorder | None]:
    """Whoever has the link begins the recording, once the board has its settings."""
    recorder = BoardRecorder() if args.record else None
    try:
        yield recorder
    finally:
        if recorder and recorder.notes:
            _save(args, recorder.notes)


def linger(target: Target) -> None:
    """Look at the module for long enough that the recording can expect what its last step did."""
    with suppress(DeviceError):
        for _ in range(6):
            target.displays()
            target.status()
            target.wait(script.MARGIN_MS)


def _save(args: argparse.Namespace, notes: Notes) -> None:
    words = ["levmod", "run", args.record.name]
    for flag in _REPLAY_FLAGS:
        if value := getattr(args, flag, None):
            words += [f"--{flag}", str(value)]
    if getattr(args, "port", None) and any(key in notes.settings for key in FILE_KEYS):
        words += ["--settings", "CIRCUITPY"]
    output.save(args.record, script.write(notes, shlex.join(words)).encode())
