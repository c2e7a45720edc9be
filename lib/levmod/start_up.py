"""The stages from power-on to the loop. Parts are imported late, so that a fault can be shown."""

from microcontroller import nvm

from levmod import MANIFEST, VERSION
from levmod.parts import gpio
from levmod.parts.led import Led
from levmod.restarts import Reloader
from levmod.settings import settings_file
from levmod.settings.reader import read_settings, recall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.loop import Loop
    from levmod.parts.displays import Displays


class StartUp:
    """Making one reads the settings and lights the LED. finish() does the rest."""

    def __init__(self) -> None:
        print("levmod", VERSION)
        self._reloader = Reloader()
        self._reloader.watch(settings_file.NAME, MANIFEST)
        self._settings = read_settings(settings_file.read(open), gpio.is_free)
        if nvm and nvm[0] != 0xFF:  # It is blank on a module with the stock wiring.
            recall(self._settings, nvm)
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
