"""`levmod run`: plays scenarios on the simulator, the emulator or a real board."""

import argparse
import functools
import io
import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import junitparser

from levmod.core.options import Options
from levmod.core.problem import Problem
from levmod_device.link import ports
from levmod_device.scenarios import checks, scenario
from levmod_device.scenarios.runner import Outcome
from levmod_device.scenarios.scenario import Step
from levmod_tools import rigs
from levmod_tools.commands import captures, flags, rig_flags
from levmod_tools.console import output, progress, wildcards

_KEYS = "--keys"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=wildcards.files, metavar="FILE", help="scenario files"
    )
    parser.add_argument(_KEYS, metavar="STEPS", help='a scenario, such as "START 6 SUB"')
    flags.add_round(parser)
    rig_flags.add(parser)
    flags.add_link(parser)
    flags.add_port(parser)
    parser.add_argument(
        "--keep-settings", action="store_true", help="with --port, play by the board's own settings"
    )
    flags.add_emulate(parser)
    captures.add(parser)
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write a JUnit report")
    flags.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.emulate and args.port:
        raise Problem("--emulate stands in for a board, and cannot be used with --port")
    if args.keep_settings and not args.port:
        raise Problem("--keep-settings needs --port; the simulator takes --settings or --drive")
    if args.junit:
        output.check(args, args.junit, ".xml")
    captures.check(args)
    suite = junitparser.TestSuite("levmod")
    failed = False
    with progress.bar("Playing") as advance, ExitStack() as stack:
        scenarios = _read(args)
        if len(scenarios) > 1 and (args.record or args.vcd):
            raise Problem("--record and --vcd take one scenario at a time")
        afterwards = captures.linger if args.record else None
        rig = stack.enter_context(_rig(args))
        for done, (name, steps) in enumerate(scenarios):
            started = time.monotonic()
            counted = progress.counting(steps, progress.part(advance, done, len(scenarios)))
            outcome = rigs.play(rig, scenario.header(steps), counted, afterwards)
            _print(name, outcome, args.json)
            suite.add_testcase(_test_case(name, outcome, time.monotonic() - started))
            failed = failed or outcome.result == "failed"
    if args.junit:
        report = junitparser.JUnitXml()
        report.add_testsuite(suite)
        xml = io.BytesIO()
        report.write(xml, pretty=True)
        output.save(args.junit, xml.getvalue())
    return int(failed)


def _read(args: argparse.Namespace) -> list[tuple[str, list[Step]]]:
    paths = [path for matches in args.files for path in matches]
    scenarios = [(str(path), scenario.read_file(path)) for path in paths]
    if args.keys is not None:
        try:
            scenarios.append((_KEYS, scenario.parse(args.keys)))
        except Problem as problem:
            raise Problem(str(problem), _KEYS) from None
    if not scenarios:
        raise Problem('give scenario files, or steps such as --keys "START 6 SUB"')
    return scenarios


@contextmanager
def _rig(args: argparse.Namespace) -> Iterator[rigs.Rig]:
    if not args.port:
        rig = rig_flags.simulated(args, args.link)
        flags.mind_game(args, rig.vet())
        rig.capture = functools.partial(captures.simulated, args)
        if args.json:
            rig.on_console = lambda line: print(line, file=sys.stderr)
        yield rig
        return
    overrides = flags.board_overrides(args)
    with ports.connect(args.port) as link, captures.on_board(args) as recorder:
        link.require_no_round()
        game = link.ask("choices")["game"] if args.keep_settings else Options.game.name
        flags.mind_game(args, args.game or game)
        print("Keys go over the link here; only the self-test checks the keypad.", file=sys.stderr)
        yield rigs.SerialRig(link, overrides, args.keep_settings, recorder)


def _print(name: str, outcome: Outcome, as_json: bool) -> None:
    seen = outcome.seen
    if as_json:
        verdict = {"scenario": name, "result": outcome.result, "message": outcome.message}
        print(json.dumps(seen | verdict))
    elif name == _KEYS:
        for field in ("state", "top", "bottom", "entry", "strikes"):
            print(f"{field:<8} {seen[field]}".rstrip())
        for field in checks.WIRE_FIELDS:
            if seen[field] is not None:
                print(f"{field:<8} {seen[field]}")
    else:
        print(f"{outcome.result:<8} {name}")
    if outcome.message:
        print(f"levmod: {name} {outcome.result}: {outcome.message}", file=sys.stderr)


def _test_case(name: str, outcome: Outcome, seconds: float) -> junitparser.TestCase:
    case = junitparser.TestCase(_printable(name), "levmod", round(seconds, 3))
    if outcome.result != "passed":
        kind = junitparser.Failure if outcome.result == "failed" else junitparser.Skipped
        case.result = [kind(_printable(outcome.message))]
    return case


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(c if c.isprintable() else "?" for c in text)
