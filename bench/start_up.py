"""How long the module takes to start, in simulated board time. See docs/performance.md."""

import sys
from itertools import cycle, islice

from costs import Costs, calibrate
from rich.console import Console
from rich.table import Table

from levmod.core.games.levenshtein.own_list import MAX_WORDS
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod_device import image
from levmod_device.drive import Drive
from levmod_sim.board import Board

CODE_STARTS_S = 1.2  # CircuitPython's own start, measured in an emulator.
MOST_DELAY_S = 1.0
_LOOK_MS = 10
_LONGEST_S = 120


def largest(name: str, prefix: bytes, count: int) -> bytes:
    lines = image.files()[f"lib/levmod/data/{name}.txt"].splitlines()
    return b"".join(prefix + line.strip() + b"\r\n" for line in islice(cycle(lines), count))


def measure(files: dict[str, bytes], bytecode_ns: float) -> dict[str, float]:
    """Seconds from power-on to each moment."""
    board = Board(Drive(files), stretch=False)
    moments: dict[str, float] = {}
    with Costs(board, bytecode_ns):
        board.power_on()
        while not board.pico.runs:
            board.wait(1)
        power_on_ms = board.ms - 1000 * CODE_STARTS_S
        while "Bad line named" not in moments and board.ms < 1000 * _LONGEST_S:
            board.wait(_LOOK_MS)
            shown = board.read()
            for moment, has_come in {
                "LED lit": board.led() != "off",
                "Displays lit": shown["top"] == "LOADING",
                "Ready screen": shown["bottom"] == "PRESS *",
                "Bad line named": shown["entry"] == "E",
            }.items():
                if has_come:
                    moments.setdefault(moment, (board.ms - power_on_ms) / 1000)
            if "Ready screen" in moments and not files:
                break
        board.power_off()
    return moments


def main() -> int:
    lists = {
        "settings.toml": b'WORD_FILE = "words.txt"\nDECK_FILE = "deck.txt"',
        "words.txt": largest("words", b"", MAX_WORDS),
        "deck.txt": largest("sums-hard", b"hard ", MAX_DECK - 1) + b"hard and bad",
    }
    bytecode_ns = calibrate()
    plain, listed = measure({}, bytecode_ns), measure(lists, bytecode_ns)
    table = Table("", "no list", "largest lists", title="Simulated seconds from power-on")
    for moment, seconds in listed.items():
        table.add_row(moment, f"{plain[moment]:.2f}" if moment in plain else "", f"{seconds:.2f}")
    Console(width=100).print(table)
    delay = listed["Ready screen"] - plain["Ready screen"]
    print(f"The lists delay the ready screen by {delay:.2f} s (goal: {MOST_DELAY_S:g} s).")
    return delay > MOST_DELAY_S


if __name__ == "__main__":
    sys.exit(main())
