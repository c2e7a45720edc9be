"""Charges a simulated board for compiling and running Python, for files and for collections.

The simulator itself charges in full only for pins and buses. Every figure here was measured on
CircuitPython 10.2.1 in the rp2040js emulator; see docs/performance.md.
"""

import io
import sys
from collections.abc import Callable
from importlib.resources import files
from types import FrameType
from typing import Any, NamedTuple, Self

from levmod import pins
from levmod_device.drive import Drive
from levmod_sim.board import Board
from levmod_sim.pico.clock import MS

# The firmware does without this file of the driver's, so the drive lacks it.
SEGMENTS_PY = {
    "lib/adafruit_ht16k33/segments.py": (files("adafruit_ht16k33") / "segments.py").read_bytes()
}

# (set-up, statement, milliseconds), with a flash that never makes the processor wait.
_SEGMENTS = (
    "import board, busio; from adafruit_ht16k33.segments import Seg14x4\n"
    f"i2c = busio.I2C(board.GP{pins.PINS['SCL']}, board.GP{pins.PINS['SDA']})\n"
    f"row = Seg14x4(i2c, {[pins.WIRINGS[role].address for role in pins.TOP]}, auto_write=False)"
)
KNOWN = (
    (_SEGMENTS, "row.print('ELEPHANT')", 35),
    (_SEGMENTS, "for i, c in enumerate('ELEPHANT'): row[i] = c", 3),
    ("from levmod.core.distance import table", "table('ELEPHANT', 'WIZARDRY')", 3.5),
)
CACHE_MISSES = 49 / 35  # How much longer a deal takes once the flash cache's misses are modelled.

# The rest include those misses.
_OPEN_MS = 0.57
_STAT_MS = 0.47
_READ_MS_A_KB = 0.5
_COMPILE_MS_A_KB = {"firmware": 28, "driver": 19}


class Heap(NamedTuple):
    free: int
    collection_ms: float


NEARLY_EMPTY = Heap(157_000, 1.7)
FIRMWARE = Heap(91_000, 11.2)
ON_CAN = Heap(67_000, 14.8)

_BYTES_A_PASS = 24
_BYTES_A_SCAN = 800
_BYTES_A_BYTECODE_IN_A_LONG_PASS = 4
_LONG_PASS = 750  # Bytecodes. A pass that only scans a held key is shorter.


class Costs:
    """Within `with`, each bytecode of the drive's files costs `bytecode_ns`."""

    def __init__(self, board: Board, bytecode_ns: float, heap: Heap = FIRMWARE) -> None:
        self.bytecodes = 0
        self.on_pass: Callable[[], None] = lambda: None
        self._paid = self._pass_began = 0
        self._heap = heap
        self._free = heap.free
        self._drive = board.pico.drive
        self._rate = bytecode_ns
        self._spend = board.clock.spend
        drive: Any = board.pico.drive
        clock: Any = board.clock
        clock.spend = self._settle
        self._open_at_once, self._stat_at_once = drive.open, drive.stat
        drive.open, drive.stat = self._open, self._stat
        board.pico.on_load = self._compile
        board.pico.collect = self._collect
        board.pico.on_feed = self._end_of_pass

    def __enter__(self) -> Self:
        sys.settrace(self._call)
        return self

    def __exit__(self, *exception: object) -> None:
        sys.settrace(None)

    def _call(self, frame: FrameType, event: str, argument: object) -> Any:
        name = frame.f_code.co_filename
        if name == "lib/adafruit_matrixkeypad.py":  # Its time is charged pin by pin.
            self._free -= _BYTES_A_SCAN
        elif name.startswith(("lib/", "code.py")):
            frame.f_trace = self._count
            frame.f_trace_lines, frame.f_trace_opcodes = False, True
            return self._count
        return None

    def _count(self, frame: FrameType, event: str, argument: object) -> Any:
        self.bytecodes += 1
        return self._count

    def _settle(self, ns: int) -> None:
        owed, self._paid = self.bytecodes - self._paid, self.bytecodes
        if self._free < 0:
            self._collect()
        self._spend(ns + int(owed * self._rate))

    def _charge(self, ms: float) -> None:
        self._settle(int(ms * MS))

    def _open(self, path: str, mode: str) -> io.BytesIO:
        self._charge(_OPEN_MS)
        charge = self._charge

        class File(io.BytesIO):
            def read(self, size: int | None = -1) -> bytes:
                data = super().read(size)
                charge(len(data) / 1024 * _READ_MS_A_KB)
                return data

        return File(self._open_at_once(path, mode).read())

    def _stat(self, path: str) -> object:
        self._charge(_STAT_MS)
        return self._stat_at_once(path)

    def _compile(self, path: str) -> None:
        rate = _COMPILE_MS_A_KB["driver" if "adafruit" in path else "firmware"]
        self._charge(len(self._drive.get(path) or b"") / 1024 * rate)

    def _collect(self) -> None:
        self._free = self._heap.free
        self._charge(self._heap.collection_ms)

    def _end_of_pass(self) -> None:
        extra = max(0, self.bytecodes - self._pass_began - _LONG_PASS)
        self._pass_began = self.bytecodes
        self._free -= _BYTES_A_PASS + extra * _BYTES_A_BYTECODE_IN_A_LONG_PASS
        self._settle(0)
        self.on_pass()


def calibrate() -> float:
    """Nanoseconds a bytecode, by the dearest of the KNOWN timings."""
    fits = [ms * MS / _bytecodes(setup, statement) for setup, statement, ms in KNOWN]
    return max(fits) * CACHE_MISSES


def _bytecodes(setup: str, statement: str) -> int:
    program = f"{setup}\nprint()\n{statement}\nprint()".encode()
    board = Board(Drive(SEGMENTS_PY | {"code.py": program}))
    marks: list[int] = []
    with Costs(board, 0) as costs:
        board.pico.on_console = lambda line: marks.append(costs.bytecodes)
        with board:
            board.wait(1000)
            return marks[1] - marks[0]
