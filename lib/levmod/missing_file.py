"""Names a file that the drive lacks, on whatever works without it. Imported only then."""

import time

import supervisor

from levmod import health
from levmod.core.problem import Problem
from levmod.parts.led import Led

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.parts.displays import Displays

_DRIVER_BLINKS = {"adafruit_matrixkeypad": 2, "adafruit_ticks": 3}
_OWN_FILE_BLINKS = 5


def name_for_ever(error: ImportError, led: Led, displays: "Displays | None") -> None:
    """Saving any file ends this, and starts the program again."""
    name = str(error).split("'")[1] if "'" in str(error) else str(error)
    library = name.partition(".")[0]
    if library in _DRIVER_BLINKS:
        blinks = _DRIVER_BLINKS[library]
        problem = Problem("copy %s from Adafruit's bundle into lib" % library, "MISSING")
    else:
        blinks = _OWN_FILE_BLINKS
        problem = Problem("%s; copy levmod to the drive again" % name, "MISSING")
    print("levmod:", problem)
    if not supervisor.runtime.autoreload:
        supervisor.runtime.autoreload = True
    ms = 0
    while True:
        led.show("red" if health.blink(blinks, ms) else "off")
        if displays:
            displays.show(*health.problem_view(problem, ms, displays.width()))
            displays.settle()
        time.sleep(health.STEP_MS / 1000)
        ms = (ms + health.STEP_MS) % health.LONGEST_MS
