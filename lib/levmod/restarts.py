"""When the program starts again: after a hang, and after a save from the computer."""

import os
from binascii import crc32

import microcontroller
import supervisor
from micropython import const
from watchdog import WatchDogMode

WATCHDOG_S = 4  # Well above the one second that a stuck I2C bus costs.
# The start of a file is compared in pieces, since a full heap has no large free block.
_PIECE = const(256)
_PIECES = const(16)  # More than the shipped settings file has.


def arm_watchdog(armed: bool) -> None:
    watchdog = microcontroller.watchdog
    if watchdog:
        watchdog.timeout = WATCHDOG_S
        watchdog.mode = WatchDogMode.RESET if armed else None


def feed_watchdog() -> None:
    if microcontroller.watchdog:
        microcontroller.watchdog.feed()


def after_power_on() -> bool:
    """Or after a reset, as opposed to a reload."""
    return supervisor.runtime.run_reason == supervisor.RunReason.STARTUP


def after_hang() -> bool:
    reason = microcontroller.cpu.reset_reason
    return after_power_on() and reason == microcontroller.ResetReason.WATCHDOG


def _stamp(name: str) -> int | None:
    """A checksum of its size and times and, since FAT's move in steps of two seconds, its start."""
    try:
        with open("/" + name, "rb") as file:
            checksum = crc32(str(os.stat("/" + name)[6:9]).encode())
            for _ in range(_PIECES):
                checksum = crc32(file.read(_PIECE), checksum)
            return checksum
    except OSError:
        return None


class Reloader:
    """Holds back CircuitPython's reload on every save, and makes up for it afterwards."""

    def __init__(self) -> None:
        self._stamps: dict[str, int | None] = {}
        self._held: bool | None = None
        self._may_have_missed = True  # code.py holds it back at power-on.

    def watch(self, *names: str) -> None:
        """Call before these files are read, so that no save can fall between."""
        for name in names:
            if name:
                self._stamps[name] = _stamp(name)

    def hold(self, held: bool) -> None:
        # Turning it on cancels a pending reload. But this branch raises any that is pending.
        if held != self._held:
            supervisor.runtime.autoreload = not held
            self._held = held
            self._may_have_missed = True

    def catch_up(self) -> None:
        """Reload now, if a watched file was saved while reloading was held back."""
        if self._may_have_missed:
            self._may_have_missed = bool(self._held)
            for name, stamp in self._stamps.items():
                if _stamp(name) != stamp:
                    supervisor.reload()
