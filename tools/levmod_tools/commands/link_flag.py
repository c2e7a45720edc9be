"""--link, which puts the simulated module in a bigger bomb without a settings file."""

import argparse

from levmod import pins
from levmod.core.problem import Problem
from levmod_device.drive import Drive
from levmod_tools.commands import flags


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--link", type=str.lower, choices=pins.LINK_SIGNALS, help="the simulated module's LINK"
    )


def drive(args: argparse.Namespace) -> Drive:
    link = {"LINK": args.link} if args.link else {}
    return Drive.with_settings(args.settings, flags.overrides(args) | link)


def refuse_on_a_board(args: argparse.Namespace) -> None:
    if args.link:
        raise Problem("--link is for the simulator, and cannot be used with --port")
