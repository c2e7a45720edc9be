"""`levmod run`: plays scenarios on the simulator, the emulator or a real board."""

import argparse
import io
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import junitparser

from levmod.core.options import Options
from levmod.core.problem import Problem
from levmod_device.link import ports
from levmod_device.scenarios import runner, scenario
from levmod_device.scenarios.runner import Outcome
from levmod_device.scenarios.scenario import Step
from levmod_device.scenarios.targets import SerialTarget
from levmod_device.textfile import read_text
from levmod_tools.commands import flags
from levmod_tools.console import output, progress, wildcards

_KEYS = "--keys"

Scenarios = Iterable[Iterable[Step]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=wildcards.files, metavar="FILE", help="scenario files"
    )
    parser.add_argument(_KEYS, metavar="STEPS", help='a scenario, such as "START 6 SUB"')
    flags.add_round(parser)
    flags.add_build(parser)
    flags.add_link(parser)
    flags.add_port(parser)
    flags.add_emulate(parser)
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write a JUnit report")
    flags.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.emulate and args.port:
        raise Problem("--emulate stands in for a board, and cannot be used with --port")
    if args.junit:
        output.check(args, args.junit, ".xml")
    suite = junitparser.TestSuite("levmod")
    failed = False
    with progress.bar("Playing") as advance:
        names, scenarios = zip(*_read(args), strict=True)
        outcomes = (_on_board if args.port else _on_simulator)(args, _reporting(scenarios, advance))
        started = time.monotonic()
        for outcome, name in zip(outcomes, names, strict=True):
            _print(name, outcome, args.json)
            suite.add_testcase(_test_case(name, outcome, time.monotonic() - started))
            started = time.monotonic()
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
    texts = [(str(path), read_text(path, scenario.MAX_BYTES)) for path in paths]
    if args.keys is not None:
        texts.append((_KEYS, args.keys))
    if not texts:
        raise Problem('give scenario files, or steps such as --keys "START 6 SUB"')
    scenarios = []
    for name, text in texts:
        try:
            scenarios.append((name, scenario.parse(text)))
        except Problem as problem:
            raise Problem(str(problem), name) from None
        if name != _KEYS and not scenarios[-1][1]:
            raise Problem("it has no steps", name)
    return scenarios


def _reporting(scenarios: Sequence[list[Step]], advance: Callable[[float], None]) -> Scenarios:
    """Each scenario is an equal share of the bar, and each step an equal share of that."""
    for done, steps in enumerate(scenarios):
        yield progress.counting(steps, progress.part(advance, done, len(scenarios)))


def _on_simulator(args: argparse.Namespace, scenarios: Scenarios) -> Iterator[Outcome]:
    # Here, so that a real board needs nothing of the simulator.
    from levmod_sim.board import Board
    from levmod_sim.emulator.board import EmulatedBoard
    from levmod_sim.target import SimulatedTarget

    drive = flags.drive(args, args.link)
    flags.mind_game(args, drive.load()[0].options.game.name)
    build = args.build or "full"
    for steps in scenarios:
        board = EmulatedBoard(args.emulate, drive, build) if args.emulate else Board(drive, build)
        if args.json:
            board.pico.on_console = lambda line: print(line, file=sys.stderr)
        with board:
            yield runner.play(steps, SimulatedTarget(board))


def _on_board(args: argparse.Namespace, scenarios: Scenarios) -> Iterator[Outcome]:
    overrides = flags.board_overrides(args)
    flags.mind_game(args, args.game or Options.game.name)  # The board's own GAME is put aside.
    with ports.connect(args.port) as link:
        link.require_no_round()
        print("Keys go over the link here; only the self-test checks the keypad.", file=sys.stderr)
        target = SerialTarget(link)
        for steps in scenarios:
            target.prepare(overrides)
            try:
                outcome = runner.play(steps, target)
            finally:
                target.restore()
            yield outcome


def _print(name: str, outcome: Outcome, as_json: bool) -> None:
    seen = outcome.seen
    if as_json:
        verdict = {"scenario": name, "result": outcome.result, "message": outcome.message}
        print(json.dumps(seen | verdict))
    elif name == _KEYS:
        for field in ("state", "top", "bottom", "entry", "strikes"):
            print(f"{field:<8} {seen[field]}".rstrip())
        for field in scenario.WIRE_FIELDS:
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
