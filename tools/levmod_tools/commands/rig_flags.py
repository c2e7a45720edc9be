"""The flags of `run`, `play` and `serve` that say which simulated module to start."""

import argparse
from pathlib import Path

from levmod import pins
from levmod_device import parts
from levmod_tools.commands import flags
from levmod_tools.rigs import SimulatedRig


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build", type=str.lower, choices=pins.BUILDS, help="the simulated chips (default: full)"
    )
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="boot this CIRCUITPY folder, edits and all"
    )
    flags.add_file(
        parser, "--parts", "how the simulated parts are wired (default: as the settings say)"
    )


def simulated(args: argparse.Namespace, link: str | None) -> SimulatedRig:
    return SimulatedRig(
        settings=args.settings,
        overrides=flags.overrides(args) | ({"LINK": link} if link else {}),
        folder=args.drive,
        parts=parts.read_file(args.parts) if args.parts else None,
        build=args.build,
        emulate=getattr(args, "emulate", None),
    )
