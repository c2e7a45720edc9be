"""The releases of macOS that mishandle a drive as small as a Pico's.

See https://github.com/adafruit/circuitpython/issues/8449 and /8918.
"""

import platform

REMEDY = "update macOS, or remount the drive as docs/upgrading.md says under macOS"


def delays_writes() -> bool:
    """A file's data goes at once, but its folder entry and the FAT up to a minute later."""
    return [14] <= _release() < [14, 4]


def warning() -> str:
    """What to know before a flash on this computer, if anything."""
    if delays_writes():
        return "macOS 14.0 to 14.3 holds writes back; eject the drive before you unplug the board."
    if [14, 4] <= _release() < [15, 2]:
        return "macOS 14.4 to 15.1 writes to a Pico very slowly; this can take many minutes."
    return ""


def _release() -> list[int]:
    """Empty on any other system."""
    return [int(part) for part in platform.mac_ver()[0].split(".") if part]
