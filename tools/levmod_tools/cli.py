"""Picks the command, and turns errors into one line and an exit status."""

import argparse
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module, metadata, util
from typing import Any, NoReturn

from levmod import VERSION
from levmod.core.problem import Problem, quote
from levmod_device.errors import DeviceError
from levmod_tools.console import streams

COMMANDS = {
    "play": "play in a browser, on the simulator or a real board",
    "run": "play scenarios with no window",
    "answer": "work out the answer for two words and some edgework",
    "deal": "list the rounds for some seeds, or print a party kit",
    "manual": "make the printable manual",
    "solve": "solve verbal arithmetic",
    "words": "make a graded word list from a spreadsheet or any text",
    "deck": "build a verbal arithmetic deck from your own words or sums",
    "check": "check a settings file as the board would read it",
    "flash": "install the firmware on a Pico",
    "pack": "make a zip or a UF2 that installs with no Python",
    "selftest": "test the wiring of a real board",
    "compare": "check that a board plays as the simulator does",
    "serve": "offer a simulated board's link as a serial port",
    "bridge": "join a module to an escape room's software, by MQTT or HTTP",
}
# Their work and their exit status matter even when nobody reads what they print.
_MUST_FINISH = ("run", "flash", "selftest", "compare", "bridge")
_UNDECODED = re.compile("[\ud800-\udfff]")  # How Python keeps such bytes of an argument.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="levmod", description="A tabletop module for Keep Talking and Nobody Explodes."
    )
    parser.add_argument("--version", action="version", version=f"levmod {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        # An abbreviated flag would stop working when a later release adds a similar one.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if argv and argv[0] == name:  # The others' imports would only slow the start.
            module = _load(name)
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    _require_text(args)
    return args


def _load(name: str) -> Any:
    """A package above this one, such as the page's, offers its command through an entry point."""
    own = f"levmod_tools.commands.{name}"
    if util.find_spec(own):  # Looking for an entry point reads every installed package.
        return import_module(own)
    return metadata.entry_points(group="levmod.commands")[name].load()


def _require_text(args: argparse.Namespace) -> None:
    """A file's name may hold any bytes, but is a Path by now."""
    for value in vars(args).values():
        for word in value if isinstance(value, list) else [value]:
            if isinstance(word, str) and _UNDECODED.search(word):
                legible = quote(_UNDECODED.sub("?", word))
                raise Problem(f"{legible} holds bytes that are not text; type it in UTF-8")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit with 0 when done, 1 when an expectation or a device fails, 2 for bad input."""
    argv = sys.argv[1:] if argv is None else argv
    with streams.guarded(must_finish=bool(argv) and argv[0] in _MUST_FINISH) as stdout:
        status = _run(argv)
        with suppress(streams.Unwritable):
            stdout.flush()
        if stdout.fault:
            return _fail(f"cannot write the output: {stdout.fault}", status or 2)
        return status


def _run(argv: Sequence[str]) -> int:
    try:
        args = _parse(argv)
        status: int = args.run(args)
    except SystemExit as stop:  # From argparse, which has said why.
        return int(stop.code or 0)
    except streams.Unwritable:
        return 0
    except Problem as problem:
        return _fail(str(problem), 2)
    except DeviceError as error:
        return _fail(str(error), 1)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 2)
    except KeyboardInterrupt as interrupt:  # With a message if it has left something undone.
        return _fail(str(interrupt), 130) if interrupt.args else 130
    return status


def _fail(cause: str, status: int) -> int:
    print(f"levmod: {cause}", file=sys.stderr)
    return status
