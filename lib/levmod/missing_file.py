"""Names a file that the drive lacks, on whatever works without it. Imported only then."""

import time

import supervisor

from levmod import notices
from levmod.core.problem import Problem
from levmod.parts.led import Led

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.parts.displays import Displays

# The LED blinks red once for the first, and so on. One blink more means a file of levmod's own.
DRIVERS = ("adafruit_ht16k33", "adafruit_matrixkeypad", "adafruit_ticks", "adafruit_mcp2515")


def name_for_ever(error: ImportError, led: Led, displays: "Displays | None") -> None:
    """Saving any file ends this, and starts the program again."""
    name = str(error).split("'")[1] if "'" in str(error) else str(error)
    library = name.partition(".")[0]
    if library in DRIVERS:
        blinks = DRIVERS.index(library) + 1
        problem = Problem("copy %s from Adafruit's bundle into lib" % library, "MISSING")
    else:
        blinks = len(DRIVERS) + 1
        problem = Problem("%s; copy levmod to the drive again" % name, "MISSING")
    print("levmod:", problem)
    if not supervisor.runtime.autoreload:
        supervisor.runtime.autoreload = True
    ms = 0
    while True:
        led.show("red" if notices.blink(blinks, ms) else "off")
        if displays:
            displays.show(*notices.problem_view(problem, ms, displays.width()))
            displays.settle()
        time.sleep(notices.STEP_MS / 1000)
        ms = (ms + notices.STEP_MS) % notices.LONGEST_MS
