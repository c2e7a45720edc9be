"""Plans what the page writes to a board's drive, by the rules of `levmod flash`.

It has firmware.py's recipe as a file, and setup/installing.js hands over the drive's contents in
the same way. Bytes go back in hex.
"""

import json
import re

from levmod import VERSION
from levmod.core.problem import Problem
from levmod.settings import settings_file
from levmod_device.flash import plan
from levmod_device.flash.banner import NEWEST, CircuitPython, read_banner
from levmod_device.flash.manifest import Manifest
from levmod_device.flash.plan import Change, InstallPlan, Keep, Write
from levmod_web.one_file.runtime.calls import server
from levmod_web.one_file.runtime.snapshot import Snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from levmod_web.one_file.runtime.snapshot import Entry

_DOWNLOADS = "https://circuitpython.org/downloads"
_BANNER_BYTES = 400  # It is the file's first line.
_NUMBERS = r"(\d+\.\d+\.\d+)"
_NAMED_IN = (  # A compiled installation, and then one of source.
    (plan.CODE, re.compile("COMPILED = ./lib/levmod/compiled/" + _NUMBERS)),
    ("lib/levmod/__init__.py", re.compile("VERSION = ." + _NUMBERS)),
)


def _read(path: str) -> bytes:
    with open("/" + path, "rb") as file:
        return file.read()


def _recipe() -> "Any":
    return json.loads(_read("recipe.json"))


def _made(listed: list[list[str]]) -> list[tuple[str, bytes]]:
    return [
        (name, bytes.fromhex(head) + (_read(holder)[1:] if holder else b""))
        for name, head, holder in listed
    ]


def _circuitpython(boot_out: bytes) -> CircuitPython:
    found = read_banner(boot_out[:_BANNER_BYTES])
    if not found:
        raise Problem("its boot_out.txt is not CircuitPython's. Replug the board, which writes it")
    if objection := found.objection(_DOWNLOADS):
        raise Problem(objection)
    return found


def _version(drive: Snapshot) -> str:
    """Of the levmod on it, or "" if that cannot be told."""
    for name, pattern in _NAMED_IN:
        for line in (drive.read(name) or b"").split(b"\n"):
            if all(byte < 0x80 for byte in line) and (found := pattern.match(line.decode())):
                return found.group(1)
    return ""


def _order(version: str) -> list[int]:
    return [int(number) for number in version.split(".") if number]


class _Board:
    def __init__(self, entries: "list[Entry]") -> None:
        self._recipe = _recipe()
        self.circuitpython = _circuitpython(Snapshot(entries, 0).read("boot_out.txt") or b"")
        self._capacity = self._recipe["capacities"].get(self.circuitpython.board, 0)
        self.drive = Snapshot(entries, self._capacity)
        self.version = _version(self.drive)

    def hindrance(self) -> str:
        """Why the page must leave its firmware alone, if it must."""
        if _order(self.version) > _order(VERSION):
            return f"This page is of the older levmod {VERSION}, so it leaves the firmware alone."
        if self.circuitpython.release[0] not in self._recipe["circuitpythons"]:
            return (
                f"This page can install levmod only on CircuitPython up to {NEWEST}. Use"
                " levmod-source.zip from a release, or the command levmod flash."
            )
        return ""

    def upgrade(self) -> InstallPlan:
        files = dict(_made(self._recipe["image"]))
        return InstallPlan(self.drive, files, Manifest(self._recipe["source"]), on_board=True)

    def require_room(self, steps: list[Change]) -> None:
        if steps and self._capacity:
            cause = plan.shortage(self.drive, steps, self.drive.free())
            if cause:
                raise Problem("the drive " + cause)


def survey(entries: "list[Entry]") -> dict[str, object]:
    """What is on the drive. It raises Problem if levmod cannot run there."""
    board = _Board(entries)
    hindrance = board.hindrance()
    return {
        "board": str(board.circuitpython),
        "version": board.version,
        "unfinished": board.drive.read(plan.CODE) == plan.PLACEHOLDER,
        "hindrance": hindrance,
        "outdated": not hindrance and bool(board.upgrade().steps),
    }


def planned(entries: "list[Entry]", upgrade: bool, own: list[tuple[str, bool]]) -> "Any":
    """The steps that install levmod, if `upgrade`, and then save the user's files.

    `own` names those, which are here under own/, and says of each whether to back up the drive's.
    """
    board = _Board(entries)
    if upgrade and (hindrance := board.hindrance()):
        raise Problem(hindrance.rstrip("."))
    install = board.upgrade() if upgrade else None
    steps = list(install.steps) if install else []
    kept = [[step.name, step.backup, step.reason] for step in steps if isinstance(step, Keep)]
    stock = _read(settings_file.NAME)
    for name, back_up in own:
        old, new = board.drive.read(name) or b"", _read("own/" + name)
        if old == new:
            continue
        if back_up and old.strip() and old != stock:
            steps.append(Write(board.drive.free_backup(name), old))
            kept.append([name, steps[-1].name, "as it was before"])
        steps.append(Write(name, new))
    board.require_room(steps)
    return {
        "steps": [_for_the_page(step) for step in steps],
        "kept": kept,
        "unused": install.unused() if install else [],
        "replug": bool(install and install.steps and install.replug),
    }


def _for_the_page(step: Change) -> list[str]:
    if isinstance(step, Write):
        return ["write", step.name, step.data.hex()]
    return ["rename", step.name, step.backup] if isinstance(step, Keep) else ["remove", step.name]


def zip_entries() -> list[tuple[str, str]]:
    """Those of levmod.zip, in its order."""
    return [(name, data.hex()) for name, data in _made(_recipe()["zip"])]


serve = server(survey, planned, zip_entries)
