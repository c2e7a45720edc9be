"""How quickly the module answers, in simulated board time. See docs/performance.md."""

import statistics
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random

from costs import FIRMWARE, NEARLY_EMPTY, ON_CAN, SEGMENTS_PY, Costs, calibrate
from rich.console import Console
from rich.table import Table

from levmod import pins
from levmod_device.drive import Drive
from levmod_sim.board import Board
from levmod_sim.bombs.can_controller import SimulatedBomb

HERE = Path(__file__).parent

ROUNDS = 25
ENTRIES = 20  # Of two digits, in each round.
QUICK_SUBS = 8  # Each straight after a digit, in each round.
HOLD_MS = 60
# Two batteries make every answer even, so the odd numbers that are typed solve nothing.
SETTINGS = "STRIKE_LIMIT = 0\nDIFFICULTY = hard\nEDGEWORK = 2B KT4NE8\n"
CASES = {
    "firmware": "",
    "USB host": "",
    "budget": "ENTRY_DISPLAY = 14-segment\nDIGIT_ORDER = CDAB",
    "CAN": "LINK = ktane-hw",
    "baseline": "",
}
FIGURES = {
    "p50": ("Contact to digit, median (ms)", None),
    "p99": ("Contact to digit, p99 (ms)", 10),
    "worst": ("Contact to digit, worst (ms)", None),
    "pass": ("Longest pass in play (ms)", 15),
    "deal": ("Longest deal, to the last letter (ms)", 150),
    "lost": (f"Quick SUBs lost, of {ROUNDS * QUICK_SUBS}", 0),
    "press": ("I2C bytes a press", None),
    "idle": ("I2C bytes an idle second", None),
}


class Player:
    """Presses keys at a person's pace and times what the chips' RAM does."""

    def __init__(self, board: Board, costs: Costs) -> None:
        self.board = board
        self.in_play = False
        self.longest_pass = 0.0
        self.host_polls = False
        self._rng = Random(0)
        self._pass_began = 0.0
        self._changes: list[tuple[float, str]] = []
        costs.on_pass = self._time_pass
        for role, chip in board.chips.items():
            vars(chip)["write"] = lambda data, role=role: self._watch(role, data)

    def press(self, key: str, roles: tuple[str, ...] = ()) -> float:
        """Milliseconds from first contact to the last change in these displays."""
        board, start = self.board, self.board.ms
        self._changes.clear()
        board.keypad.press(key)
        board.wait(HOLD_MS + self._rng.uniform(0, 40))
        board.keypad.release(key)
        gap = HOLD_MS + self._rng.uniform(0, 100)
        if self.host_polls:
            early = self._rng.uniform(0, gap)
            board.wait(early)
            board.pico.usb.host_read()
            board.pico.usb.host_write(b"status\ndisplay\n")
            gap -= early
        board.wait(gap + (300 if key in ("START", "INFO", "PAGE") else 0))
        return max(at for at, role in self._changes if role in roles) - start if roles else 0

    def time_deal(self, start_timer: Callable[[], None]) -> float:
        """Milliseconds from a bomb's word to the last letter."""
        start = self.board.ms
        start_timer()
        self.board.wait(300)
        return self._changes[-1][0] - start

    def loses_quick_sub(self) -> bool:
        """A SUB of 30 to 40 ms within 30 ms of a digit's release. A strike clears the digit."""
        board = self.board
        for key, down, up in (("7", (40, 120), (0, 30)), ("SUB", (30, 40), (100, 150))):
            board.keypad.press(key)
            board.wait(self._rng.uniform(*down))
            board.keypad.release(key)
            board.wait(self._rng.uniform(*up))
        lost = bool(board.read()["entry"])
        if lost:
            self.press("CLR")
        return lost

    def _watch(self, role: str, data: bytes) -> None:
        chip = self.board.chips[role]
        before = bytes(chip.ram)
        type(chip).write(chip, data)
        if chip.ram != before:
            self._changes.append((self.board.ms, role))

    def _time_pass(self) -> None:
        if self.in_play:
            self.longest_pass = max(self.longest_pass, self.board.ms - self._pass_began)
        self._pass_began = self.board.ms


def measure(case: str, bytecode_ns: float) -> dict[str, float]:
    files = {"settings.toml": (SETTINGS + CASES[case]).encode()}
    if case == "baseline":
        files |= SEGMENTS_PY | {"code.py": (HERE / "baseline.py").read_bytes()}
    board = Board(Drive(files), stretch=False)
    heap = {"baseline": NEARLY_EMPTY, "CAN": ON_CAN}.get(case, FIRMWARE)
    with ExitStack() as stack:
        costs = stack.enter_context(Costs(board, bytecode_ns, heap))
        stack.enter_context(board)
        while board.pico.passes < 100:
            board.wait(100)
        player = Player(board, costs)
        player.host_polls = board.pico.usb.connected = case == "USB host"
        bomb = stack.enter_context(SimulatedBomb([board])) if case == "CAN" else None
        if bomb:
            bomb.strike_limit = QUICK_SUBS + 2  # One more than a round has.
        latencies, deals = [], []
        digit_bytes = digit_ms = lost = 0.0
        for _ in range(ROUNDS):
            if bomb:
                bomb.detect()
                bomb.launch()
                deals.append(player.time_deal(bomb.start_timer))
            else:
                deals.append(player.press("START", pins.TOP + pins.BOTTOM))
            player.in_play = True
            for entry in range(ENTRIES):
                digit_bytes -= board.pico.i2c.byte_count
                digit_ms -= board.ms
                latencies += [player.press(digit, (pins.ENTRY,)) for digit in ("8", "9")]
                digit_bytes += board.pico.i2c.byte_count
                digit_ms += board.ms
                for key in {0: "INFO INFO INFO PAGE CLR", 1: "SUB CLR"}.get(entry, "CLR").split():
                    player.press(key)
            lost += sum(player.loses_quick_sub() for _ in range(QUICK_SUBS))
            player.in_play = False
            idle = board.pico.i2c.byte_count
            board.wait(1200)
            idle_rate = (board.pico.i2c.byte_count - idle) / 1.2
            if case != "baseline" and not bomb:
                board.hold("START", 2100)
            elif case == "baseline":
                for chip in board.chips.values():
                    chip.ram[:] = bytes(len(chip.ram))  # So that the same words are a change.
    return {
        "p50": statistics.median(latencies),
        "p99": statistics.quantiles(latencies, n=100)[98],
        "worst": max(latencies),
        "pass": player.longest_pass,
        "deal": max(deals),
        "lost": lost,
        "press": (digit_bytes - idle_rate * digit_ms / 1000) / len(latencies),
        "idle": idle_rate,
    }


def main() -> int:
    bytecode_ns = calibrate()
    print(f"Microseconds a bytecode: {bytecode_ns / 1000:.2f}")
    cases = sys.argv[1:] or list(CASES)
    results = {case: measure(case, bytecode_ns) for case in cases}
    table = Table("", *cases, "goal", title=f"{2 * ROUNDS * ENTRIES} digits, simulated board time")
    missed = []
    for key, (label, goal) in FIGURES.items():
        cells = [f"{figures[key]:.1f}" for figures in results.values()]
        table.add_row(label, *cells, "" if goal is None else str(goal))
        for case, figures in results.items():
            if goal is not None and case != "baseline" and figures[key] > goal:
                missed.append(f"{case}: {label}")
    Console(width=110).print(table)
    for miss in missed:
        print("Missed:", miss)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
