"""`levmod compare`: does a board play as the simulator does?"""

import argparse
import json
import sys
from contextlib import ExitStack
from pathlib import Path

from levmod import VERSION
from levmod.core.dice import MAX_SEED
from levmod.core.problem import Problem
from levmod.parts import rewiring
from levmod_device import comparison
from levmod_device.comparison import Comparison, Difference
from levmod_device.errors import DeviceError
from levmod_device.link import ports
from levmod_device.link.client import Client, up_to_date
from levmod_device.recording.script import MARK
from levmod_device.scenarios.setup import Setup
from levmod_device.scenarios.targets import Target
from levmod_tools import rigs
from levmod_tools.commands import captures, flags
from levmod_tools.console import output, progress

_MOST_ROUNDS = 1000
_UNKNOWN = "not known"


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser)
    flags.add_emulate(parser)
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="boot this CIRCUITPY folder in place of a board"
    )
    flags.add_number(parser, "--seed", range(MAX_SEED + 1), 1, "for the rounds and the keys")
    flags.add_number(parser, "--rounds", range(1, _MOST_ROUNDS + 1), 12, "how many")
    parser.add_argument(
        "-o", dest="output", type=Path, metavar="FILE", help="save a difference's scenario here"
    )
    flags.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.port and (args.emulate or args.drive):
        raise Problem("--emulate and --drive stand in for a board, and cannot be used with --port")
    if args.output:
        captures.check_scenario(args, args.output)
    with progress.bar("Comparing") as advance, ExitStack() as stack:
        board = _board(args, stack)
        hello = board.client.ask("hello")
        facts = _facts(board.client, hello)
        wiring = {key.upper(): hello[key] for key in hello if key.upper() in rewiring.DEFAULTS}
        reference = rigs.SimulatedRig(overrides=wiring, build=board.build)
        both = Comparison(board, stack.enter_context(reference.target(Setup())), rigs.solve)
        played, difference = 0, None
        for round in progress.counting(list(comparison.rounds(args.seed, args.rounds)), advance):
            played, difference = round.number, both.play(round)
            if difference:
                break
        scenario = _scenario(difference, board.build) if difference else None
        report = facts | {"seed": args.seed, "rounds": played, "keys": both.keys}
        _print(args, report, difference, scenario)  # Now, in case the board has gone for good.
        if scenario and args.output:
            output.save(args.output, scenario.encode())
    return int(bool(difference))


def _board(args: argparse.Namespace, stack: ExitStack) -> Target:
    rig: rigs.Rig = rigs.SimulatedRig(folder=args.drive, emulate=args.emulate)
    if not (args.emulate or args.drive):
        link = stack.enter_context(ports.connect(args.port or "auto"))
        link.require_no_round()
        rig = rigs.SerialRig(link)
    target = stack.enter_context(rig.target(Setup()))
    if fault := up_to_date(target.status())["fault"]:
        raise DeviceError(f"the board has a fault to mend first: {fault}")
    return target


def _facts(client: Client, hello: dict[str, str]) -> dict[str, object]:
    free, about = int(client.ask("memory")["free"]), client.ask("about")
    return {
        "board": about["board"],
        "circuitpython": about["circuitpython"] or None,
        "firmware": hello["version"],
        "build": hello["build"],
        "ready_ms": int(about["ready_ms"]) if about["ready_ms"] else None,
        "free": free,
    }


def _scenario(difference: Difference, build: str) -> str:
    lines = [f"{MARK} {VERSION} compare:", f"# {difference}."]
    lines += [f"with:BUILD={build}"] * (build != "full")
    return "\n".join(lines + difference.scenario()) + "\n"


def _print(
    args: argparse.Namespace,
    report: dict[str, object],
    difference: Difference | None,
    scenario: str | None,
) -> None:
    if report["firmware"] != VERSION:
        print(f"The simulator has firmware {VERSION}; levmod flash installs it.", file=sys.stderr)
    if args.json:
        found = {"difference": str(difference) if difference else None, "scenario": scenario}
        print(json.dumps(report | {"result": "different" if difference else "same"} | found))
        return
    ready_ms, free = report["ready_ms"], report["free"]
    assert isinstance(free, int)
    same = f"the same for {report['keys']} keys in {report['rounds']} rounds"
    rows = {
        "board": report["board"] or _UNKNOWN,
        "CircuitPython": report["circuitpython"] or _UNKNOWN,
        "firmware": f"{report['firmware']}, {report['build']} build",
        "start-up": f"{ready_ms / 1000:.2f} s" if isinstance(ready_ms, int) else _UNKNOWN,
        "free heap": f"{free / 1024:.1f} KB",
        "seed": report["seed"],
        "result": f"different: {difference}" if difference else same,
    }
    for label, value in rows.items():
        print(f"{label:<14} {value}")
    if scenario and not args.output:
        print(f"\n{scenario}", end="")
