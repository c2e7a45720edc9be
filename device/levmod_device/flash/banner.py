"""The line by which CircuitPython names itself and its board, in boot_out.txt and in its UF2."""

import re

from levmod.core.problem import quote

OLDEST = (9, 2)
NEWEST = 10
CHIPS = ("RP2040", "RP2350")

_NUMBER = rb"(\d\d?\d?\d?)"
_VERSION = b"(" + _NUMBER + rb"\." + _NUMBER + b"[!-~]*)"
_BOARD = b"([ -~\x80-\xff]+?)"
_BANNER = re.compile(b"CircuitPython " + _VERSION + b" on [ -:<-~]*; " + _BOARD + b" with ([!-~]*)")


class CircuitPython:
    """One build of it."""

    def __init__(self, board: str, chip: str, version: str, release: tuple[int, int]) -> None:
        self.board, self.chip, self.version, self.release = board, chip, version, release

    def __str__(self) -> str:
        return f"{self.board} with CircuitPython {self.version}"

    def objection(self, download: str) -> str:
        """Why levmod cannot run on it, if it cannot. `download` is the page for its board."""
        if not any(self.chip.upper().startswith(chip) for chip in CHIPS):
            board, chip = quote(self.board), quote(self.chip)
            return f"levmod needs a board with an RP2040 or an RP2350, and {board} has {chip}"
        if self.release < OLDEST:
            cure = f"install version {NEWEST} from {download}"
            return f"CircuitPython {self.version} is older than {OLDEST[0]}.{OLDEST[1]}; {cure}"
        return ""


def read_banner(data: bytes) -> CircuitPython | None:
    found = _BANNER.search(data)
    if not found:
        return None
    try:
        version, major, minor, board, chip = (found.group(n).decode() for n in range(1, 6))
    except UnicodeError:
        return None
    return CircuitPython(board, chip, version, (int(major), int(minor)))
