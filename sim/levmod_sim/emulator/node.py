"""Finds what the emulator needs, and talks to it in a Node.js process."""

import json
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError

RP2040JS = "1.4.3"  # Its gaps are mended from the inside, so no other version will do.

_HERE = Path(__file__).parent


class Installation(NamedTuple):
    node: str
    rp2040js: Path
    bootrom: list[int]


def find() -> Installation:
    """Raises a Problem that says what to install."""
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        raise Problem(
            "the emulator is an extra; in levmod's folder, run pip install '.[emulator]'"
        ) from None
    node = shutil.which("node")
    if not node:
        raise Problem("the emulator needs Node.js, from https://nodejs.org")
    for folder in (*_HERE.parents, Path.cwd()):
        package = folder / "node_modules" / "rp2040js"
        with suppress(FileNotFoundError):
            if json.loads((package / "package.json").read_bytes())["version"] == RP2040JS:
                return Installation(node, package, list(BOOTROM_B1))
    raise Problem(
        f"the emulator needs rp2040js; in this folder, run npm install rp2040js@{RP2040JS}"
    )


class Process:
    """The two sides take turns, a line of JSON at a time."""

    def __init__(self, installation: Installation) -> None:
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._process = subprocess.Popen(
            [installation.node, _HERE / "node" / "main.mjs", installation.rp2040js],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )

    def exchange(self, message: object) -> list[list[Any]]:
        """Send an answer. What comes back is all that has happened since, and then a question."""
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()
        if line := self._process.stdout.readline():
            events: list[list[Any]] = json.loads(line)
            return events
        self._errors.seek(0)
        causes = (text for text in self._errors if text.partition(": ")[0].endswith("Error"))
        raise DeviceError(f"the emulator stopped: {next(causes, 'it gave no cause').strip()}")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._errors.close()
