"""Finds a board's drive, and tells from it what the board is and what it is running."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_device.flash import models
from levmod_device.flash.banner import CircuitPython, read_banner
from levmod_device.flash.folder import Folder

_FAT_ON_MACOS = ("msdos", "lifs")  # From macOS 13, it can be either.
_BOOTLOADERS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}


@dataclass(frozen=True)
class Running:
    root: Path
    circuitpython: CircuitPython


@dataclass(frozen=True)
class Bootloader:
    root: Path
    chip: str


def objection(circuitpython: CircuitPython) -> str:
    """Why levmod cannot run on it, if it cannot."""
    return circuitpython.objection(models.download(circuitpython.board))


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
