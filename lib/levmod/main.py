"""Starts the module, runs it for ever, and leaves word if it cannot."""

import gc
import time

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.loop import Loop

_AREA_BYTES = const(150_000)
_SOME_SLOTS = [None] * 16
_SOME_BYTES = const(64)  # That those take.


def start() -> "Loop":
    """For a host that calls step() itself, as the web page does."""
    from levmod.start_up import StartUp

    return StartUp().finish()


def main() -> None:
    _anchor = _claim_heap()
    from levmod.restarts import arm_watchdog
    from levmod.start_up import StartUp

    start_up = StartUp()
    try:
        loop = start_up.finish()
        while True:
            if not loop.step():
                time.sleep(0.001)
    except ImportError as error:
        from levmod.missing_file import name_for_ever

        arm_watchdog(False)
        name_for_ever(error, start_up.led, start_up.displays)
    except Exception as error:
        # Stop rather than restart. The displays keep this picture, CircuitPython prints the
        # traceback, and saving any file runs the program again.
        arm_watchdog(False)
        if start_up.displays:
            rows = ("RAM", "FULL") if isinstance(error, MemoryError) else ("CRASH", "REPLUG")
            start_up.displays.show(rows[0], rows[1], "E")
            start_up.displays.settle()
        raise


def _claim_heap() -> object:
    """Make the heap one large area, for as long as the result is kept.

    Left alone, CircuitPython doubles it five times, and a collection then looks up every word that
    it meets in six areas, which makes it a sixth slower.
    """
    free = gc.mem_free()  # type: ignore[attr-defined]
    try:
        anchor = _SOME_SLOTS * (min(free * 7 // 8, _AREA_BYTES) // _SOME_BYTES)
    except MemoryError:
        return None  # The free RAM is in pieces, so let it grow as it can.
    # This shrinks it where it is. An area that holds only its first block would be given back.
    anchor.clear()
    anchor += _SOME_SLOTS
    return anchor
