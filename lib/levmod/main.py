"""Shows a sign of life, puts the module together, runs it for ever, and leaves word if it cannot.

The imports are inside the functions, so that a file that is missing can be named.
"""

import gc
import time

from levmod import MANIFEST, VERSION
from levmod.parts import gpio
from levmod.parts.led import Led
from levmod.restarts import Reloader, arm_watchdog
from levmod.settings import settings_file
from levmod.settings.reader import read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.loop import Loop
    from levmod.parts.displays import Displays

_AREA_BYTES = 150_000
_SLOT_BYTES = 4  # Of a list.


class StartUp:
    """Making one reads the settings and lights the LED. finish() does the rest."""

    def __init__(self) -> None:
        print("levmod", VERSION)
        self._reloader = Reloader()
        self._reloader.watch(settings_file.NAME, MANIFEST)
        self._settings = read_settings(settings_file.read(open), gpio.is_free)
        self.led = Led(self._settings.pins["RED"], self._settings.pins["GREEN"])
        self.led.show("amber")
        self.displays: Displays | None = None

    def finish(self) -> "Loop":
        from levmod.parts.displays import Displays

        settings = self._settings
        displays = Displays(settings.pins, settings.build, settings.brightness, settings.rewired)
        self.displays = displays
        displays.show("LOADING", "", "")
        displays.settle()

        from levmod.loop import Loop
        from levmod.module import Module

        return Loop(Module(settings, self.led, displays, self._reloader))


def start() -> "Loop":
    """For a host that calls step() itself, as the web page does."""
    return StartUp().finish()


def main() -> None:
    _anchor = _claim_heap()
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
    except Exception:
        # Stop rather than restart. The displays keep this picture, CircuitPython prints the
        # traceback, and saving any file runs the program again.
        arm_watchdog(False)
        if start_up.displays:
            start_up.displays.show("CRASH", "REPLUG", "E")
            start_up.displays.settle()
        raise


def _claim_heap() -> object:
    """Make the heap one large area, for as long as the result is kept.

    Left alone, CircuitPython doubles it five times, and a collection then looks up every word that
    it meets in six areas, which makes it a sixth slower.
    """
    free = gc.mem_free()  # type: ignore[attr-defined]
    try:
        anchor = [None] * (min(free * 7 // 8, _AREA_BYTES) // _SLOT_BYTES)
    except MemoryError:
        return None  # The free RAM is in pieces, so let it grow as it can.
    anchor.clear()  # This shrinks it where it is. An area that is empty would be given back.
    return anchor
