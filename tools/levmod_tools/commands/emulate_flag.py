"""--emulate, which puts CircuitPython itself in the place of the simulated Pico."""

import argparse

from levmod_tools.console import wildcards


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--emulate",
        type=wildcards.file,
        metavar="UF2",
        help="run on this download of CircuitPython, in an RP2040 emulator (docs/emulator.md)",
    )
