"""Installs CircuitPython through a board's bootloader, which shows itself as a drive."""

import os
import time
from contextlib import suppress

from levmod_device.errors import DeviceError
from levmod_device.flash import boards
from levmod_device.flash.boards import Bootloader, Running

RESTART_S = 60


def install(data: bytes, bootloader: Bootloader) -> Running:
    """Return the drive that the board comes back as."""
    try:
        return _copy_and_wait(data, bootloader)
    except KeyboardInterrupt:
        raise KeyboardInterrupt(
            "interrupted, so CircuitPython may be only half installed;"
            " hold BOOTSEL while you replug the board, and run the same command again"
        ) from None


def _copy_and_wait(data: bytes, bootloader: Bootloader) -> Running:
    others = [board.root for board in boards.mounted() if isinstance(board, Running)]
    path = bootloader.root / "circuitpython.uf2"
    try:
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The board restarts on its last block, and some systems call that an error.
        time.sleep(1)
        if _still_waiting(bootloader):
            raise DeviceError(f"cannot write to {bootloader.root}: {error.strerror}") from None
    deadline = time.monotonic() + RESTART_S
    while time.monotonic() < deadline:
        for board in boards.mounted():
            if isinstance(board, Running) and board.root not in others:
                return board
        time.sleep(0.25)
    raise DeviceError(
        "CircuitPython is copied, but no CIRCUITPY drive has appeared;"
        " mount it or replug the board, then run levmod flash"
    )


def _still_waiting(bootloader: Bootloader) -> bool:
    with suppress(OSError):
        return boards.identify(bootloader.root) == bootloader
    return False
