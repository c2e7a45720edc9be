"""How quickly the module starts and answers, on emulated CircuitPython. See docs/performance.md."""

import argparse
import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1] / "tests" / "emulator"))

from setups import EDGEWORK, Setup

from levmod import pins
from levmod.core.games import GAME_NAMES
from levmod.core.options import MAX_SECONDS
from levmod.core.play import NOTICE_MS
from levmod.core.shorthand import read_edgework
from levmod_device.drive import Drive
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.emulator.board import EmulatedBoard
from levmod_sim.target import SimulatedTarget
from levmod_tools.games.debrief import to_submit

Figures = dict[str, tuple[float, float | None]]  # Milliseconds, and the goal if there is one.

STARTS = {
    "start": (Setup().drive(), 2500),
    "start-all": (Setup(game="all").drive(PUZZLES=9), 2500),
    "start-largest": (Setup(lists="utmost").drive(PUZZLES=9), 3000),
}
PLAYS = {
    "play": Setup(),
    "play-budget": Setup(wiring="budget"),
    "play-segments": Setup(wiring="segments"),
    "play-can": Setup("ktane-hw"),
    "play-uart": Setup("uart"),
    "play-all": Setup(game="all"),
    "play-largest": Setup(lists="utmost"),
}
LONGEST_WAIT_MS = 20_000
REPEATED_PINGS = "12345" * 4  # The length of such a pass depends on how the key bounces.
DIGITS = 500  # With 200, the 99th percentile wanders by a millisecond from run to run.


class Stopwatch:
    """Presses keys, and times the changes in the chips' RAM and the passes of the loop."""

    def __init__(self, board: EmulatedBoard) -> None:
        self.board = board
        self.longest_pass = 0.0
        self.changed_at = dict.fromkeys(pins.DISPLAYS, 0.0)
        self._fed_at = board.ms
        self._rng = Random(0)
        board.pico.on_feed = self._time_pass
        for role, chip in board.chips.items():
            vars(chip)["write"] = partial(self._watch, role, chip.write)

    def until(self, has_come: Callable[[], bool]) -> float:
        """The time at which it came."""
        deadline = self.board.ms + LONGEST_WAIT_MS
        while not has_come():
            if self.board.ms > deadline:
                sys.exit(f"The module is stuck at {self.board.read()}")
            self.board.wait(5)
        return self.board.ms

    def press(self, key: str) -> float:
        """From the key's first contact to the entry display's last change."""
        board, start = self.board, self.board.ms
        board.keypad.press(key)
        board.wait(self._rng.uniform(40, 60))
        board.keypad.release(key)
        board.wait(self._rng.uniform(40, 70))
        return self.changed_at[pins.ENTRY] - start

    def _watch(self, role: str, write: Callable[[bytes], None], data: bytes) -> None:
        ram = self.board.chips[role].ram
        before = bytes(ram)
        write(data)
        if ram != before:
            self.changed_at[role] = self.board.ms

    def _time_pass(self) -> None:
        self.longest_pass = max(self.longest_pass, self.board.ms - self._fed_at)
        self._fed_at = self.board.ms


def start_up(circuitpython: Path, drive: Drive, goal: float) -> Figures:
    board = EmulatedBoard(circuitpython, drive, stretch=False)
    watch = Stopwatch(board)
    board.power_on()
    watch.until(lambda: board.led() != "off")  # The first start also writes boot_out.txt.
    board.power_off()
    board.power_on()
    start = board.ms
    led = watch.until(lambda: board.led() != "off")
    loading = watch.until(lambda: board.read()["top"] == "LOADING")
    ready = watch.until(lambda: board.read()["bottom"] == "PRESS *")
    watch.press("START")
    watch.until(lambda: board.read()["bottom"] not in ("", "PRESS *"))
    board.wait(50)
    board.power_off()
    return {
        "Power-on to the LED": (led - start, None),
        "Power-on to LOADING": (loading - start, None),
        "Power-on to the ready screen": (ready - start, goal),
        "A deal straight after it": (max(watch.changed_at.values()) - ready, 500),
    }


@contextmanager
def in_a_round(
    circuitpython: Path, setup: Setup, **settings: object
) -> Iterator[tuple[Stopwatch, SimulatedTarget]]:
    drive = setup.drive(TIME_LIMIT=MAX_SECONDS, **settings)
    with ExitStack() as stack:
        board = stack.enter_context(EmulatedBoard(circuitpython, drive, setup.build, stretch=False))
        watch, target = Stopwatch(board), SimulatedTarget(board)
        if bomb := stand_in_for(board):
            stack.callback(bomb.close)
            bomb.arm(Plan(read_edgework(EDGEWORK), MAX_SECONDS, 3))
        else:
            watch.press("START")
        watch.until(lambda: target.status()["state"] == "playing")
        board.wait(300)
        yield watch, target


def play(circuitpython: Path, setup: Setup, digits: int) -> Figures:
    with in_a_round(circuitpython, setup) as (watch, target):
        board = watch.board
        watch.longest_pass = 0
        delays = []
        for _ in range(digits // 2):
            delays += [watch.press("8"), watch.press("9")]
            watch.press("CLR")
        assert min(delays) > 0, "a digit was lost"
        for key in ("SUB", "INFO", "INFO", "PAGE"):
            watch.press(key)
        figures: Figures = {
            "Key to digit, median": (statistics.median(delays), None),
            "Key to digit, p99": (statistics.quantiles(delays, n=100, method="inclusive")[98], 9),
            "Longest pass with keys": (watch.longest_pass, 15),
        }

        watch.longest_pass = 0
        target.client.ask("hint")
        board.wait(100)
        watch.press("CLR")
        figures["Longest pass with the first hint"] = (watch.longest_pass, 15)

        watch.longest_pass = 0
        for plugged in (False, True):
            target.plug(pins.ENTRY, plugged)
            board.wait(1000)
        return figures | {"Longest pass with a display unplugged": (watch.longest_pass, 15)}


def every_game(circuitpython: Path) -> Figures:
    """A hard bomb on CAN, with two puzzles of each game, under another rule seed."""
    figures: Figures = {}
    puzzles = 2 * len(GAME_NAMES)
    setup = Setup("ktane-hw", game="all")
    with in_a_round(circuitpython, setup, DIFFICULTY="hard", PUZZLES=puzzles) as (watch, target):
        board = watch.board

        def time_keys(label: str, keys: list[str]) -> None:
            watch.longest_pass = 0
            for key in keys:
                watch.press(key)
            figures[label] = (max(watch.longest_pass, figures.get(label, (0, None))[0]), 15)

        for _ in range(puzzles):
            puzzle = target.client.ask("puzzle")
            *rungs, last = to_submit(puzzle)
            if puzzle["game"] == "sonar":
                for probe in REPEATED_PINGS:
                    time_keys("Longest pass with a ping", [probe, "PAGE"])
            for number in rungs:
                time_keys("Longest pass with a rung", [*str(number), "SUB"])
                board.wait(NOTICE_MS)
            time_keys("Longest pass with a right answer", [*str(last), "SUB"])
            board.wait(NOTICE_MS)
        assert target.status()["state"] == "solved"
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("circuitpython", type=Path, help="its .uf2 for a Pico")
    cases = [*STARTS, *PLAYS, "every-game"]
    parser.add_argument("--only", nargs="+", choices=cases, default=cases)
    parser.add_argument("--digits", type=int, default=DIGITS, help="to type in each case of play")
    args = parser.parse_args()
    missed = False
    for case in args.only:
        if case in STARTS:
            figures = start_up(args.circuitpython, *STARTS[case])
        elif case in PLAYS:
            figures = play(args.circuitpython, PLAYS[case], args.digits)
        else:
            figures = every_game(args.circuitpython)
        for label, (ms, goal) in figures.items():
            misses = goal is not None and ms > goal
            verdict = "" if goal is None else f"goal {goal:g}" + ", MISSED" * misses
            print(f"{case:14}{label:40}{ms:8.1f} ms  {verdict}", flush=True)
            missed |= misses
    return missed


if __name__ == "__main__":
    sys.exit(main())
