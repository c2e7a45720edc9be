"""Finds a board's drive, and tells from it what the board is and what it is running."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from levmod.core.problem import Problem, quote
from levmod_device.errors import DeviceError
from levmod_device.flash import models
from levmod_device.flash.folder import Folder

OLDEST = (9, 2)
NEWEST = 10

_BANNER = re.compile(
    r"CircuitPython ((\d{1,4})\.(\d{1,4})\S*) on [^;\n]*; ([^\x00-\x1f]+?) with ([!-~]*)"
)
_FAT_ON_MACOS = ("msdos", "lifs")  # From macOS 13, it can be either.
_BOOTLOADERS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}


@dataclass(frozen=True)
class CircuitPython:
    """One build of it, as its own banner describes it."""

    board: str
    chip: str
    version: str
    release: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.board} with CircuitPython {self.version}"

    def objection(self) -> str:
        """Why levmod cannot run on it, if it cannot."""
        if not self.chip.upper().startswith(tuple(_BOOTLOADERS.values())):
            return (
                f"levmod needs a board with an RP2040 or an RP2350, and {quote(self.board)} has"
                f" {quote(self.chip)}"
            )
        if self.release < OLDEST:
            return (
                f"CircuitPython {self.version} is older than {OLDEST[0]}.{OLDEST[1]};"
                f" install version {NEWEST} from {models.download(self.board)}"
            )
        return ""


@dataclass(frozen=True)
class Running:
    root: Path
    circuitpython: CircuitPython


@dataclass(frozen=True)
class Bootloader:
    root: Path
    chip: str


def read_banner(data: bytes) -> CircuitPython | None:
    if found := _BANNER.search(data.decode(errors="replace")):
        version, major, minor, board, chip = found.groups()
        return CircuitPython(board, chip, version, (int(major), int(minor)))
    return None


def identify(root: Path) -> Running | Bootloader | None:
    folder = Folder(root)
    if circuitpython := read_banner(folder.read("boot_out.txt") or b""):
        return Running(root, circuitpython)
    info = (folder.read("INFO_UF2.TXT") or b"").decode("latin-1").split()
    chips = [chip for board_id, chip in _BOOTLOADERS.items() if board_id in info]
    return Bootloader(root, chips[0]) if chips else None


def mounted() -> list[Running | Bootloader]:
    """Only FAT drives are looked into, since a network drive could keep us waiting."""
    found = {}
    # Without `all`, psutil leaves out a lifs drive, whose device is a URL. With it, on Windows,
    # psutil itself would wait for the network drives.
    for partition in psutil.disk_partitions(all=not psutil.WINDOWS):
        if "fat" in partition.fstype.lower() or partition.fstype in _FAT_ON_MACOS:
            with suppress(OSError):  # Such as the EFI partition, which is not ours to read.
                if board := identify(Path(partition.mountpoint)):
                    found[partition.device] = board  # One device may be mounted twice.
    return list(found.values())


def choose(drive: Path | None) -> Running | Bootloader:
    """The board at this path, or the only one there is."""
    if drive:
        if not drive.is_dir():
            raise Problem("no such drive or folder", str(drive))
        if board := identify(drive):
            return board
        raise Problem(
            "no Pico: it has no boot_out.txt from CircuitPython. For a plain folder use --to",
            str(drive),
        )
    boards = mounted()
    if len(boards) > 1:
        roots = " and ".join(str(board.root) for board in boards)
        raise DeviceError(f"found boards at {roots}; name one: levmod flash DRIVE")
    if not boards:
        raise DeviceError(
            "no CIRCUITPY or RPI-RP2 drive is mounted; plug the Pico in with a data cable,"
            " holding BOOTSEL if it has never had CircuitPython"
        )
    return boards[0]
