"""The stages from power-on to the loop. The board drops this module afterwards.

Compiling the firmware takes it seconds, so each part is imported as late as it can be.
"""

import gc

import microcontroller
import supervisor
import usb_cdc
from digitalio import DigitalInOut

from levmod import MANIFEST, heap
from levmod.core.problem import Problem
from levmod.parts import gpio
from levmod.parts.led import Led
from levmod.restarts import Reloader, arm_watchdog
from levmod.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.module import Module
    from levmod.parts.displays import Displays

_AREA_BYTES = 150_000
_SLOT_BYTES = 4  # Of a list.
# Half a second's worth at most, which gets through an ordinary list before the ready screen.
_LIST_STEPS_AT_START = 60
_ours: dict[int, bool] = {}


def claim_heap() -> object:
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


def light_led(reloader: Reloader) -> tuple[Settings, Led]:
    """What is wrong with the settings is said later, once all of them can be read."""
    from levmod.settings import hardware_keys, settings_file

    reloader.watch(settings_file.NAME, MANIFEST)
    hardware = hardware_keys.read(settings_file.read(open), _is_ours)
    led = Led(hardware.pins["RED"], hardware.pins["GREEN"])
    led.show("amber")
    return hardware, led


def light_displays(hardware: Settings) -> "Displays":
    from levmod.parts.displays import Displays

    displays = Displays(hardware)
    displays.show("LOADING", "", "")
    displays.settle()
    return displays


def load(led: Led, displays: "Displays", reloader: Reloader) -> "Module":
    settings = _read_settings()
    reloader.watch(settings.options.word_file, settings.options.deck_file)
    heap.forget(
        "levmod.settings.settings_file", "levmod.settings.hardware_keys", "levmod.settings.reader"
    )
    heap.forget("levmod.core.shorthand")
    from levmod.module import Module

    return Module(settings, led, displays, reloader)


def start(module: "Module") -> None:
    from levmod.links.usb import UsbLink

    controls, settings = module.controls, module.settings
    if usb_cdc.data:  # None until the first power-on with our boot.py.
        module.links.append(UsbLink(controls, settings, usb_cdc.data))
    module.health.report(settings.problem)
    for _ in range(_LIST_STEPS_AT_START):
        controls.get_ready()
    if controls.play.linked and not module.health.problem:
        _open_bomb_link(module)
    powered_on = supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
    if powered_on and microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG:
        controls.own_up_to_hang()
    else:
        arm_watchdog(True)
        if powered_on and (module.keypad.joined() or module.keypad.grounded()):
            controls.start_selftest()


def _open_bomb_link(module: "Module") -> None:
    link = module.settings.link
    try:
        found = __import__("levmod.links." + link.replace("-", "_"), None, None, ["connect"])
        module.links.append(found.connect(module.controls, module.settings))
    except Problem as problem:
        module.health.report(problem)
    except ImportError as error:
        if "levmod" not in str(error):
            raise  # A driver, which has its own message.
        cause = "'%s' is not on this drive; make room, and install levmod again" % link
        module.health.report(Problem(cause, "LINK"))


def _read_settings() -> Settings:
    from levmod.settings import settings_file
    from levmod.settings.reader import read_settings

    return read_settings(settings_file.read(open), _is_ours)


def _is_ours(number: int) -> bool:
    """Whether a pin was free when first asked about. A board may keep some, as for its radio."""
    if number not in _ours:
        try:
            DigitalInOut(gpio.pin(number)).deinit()
            _ours[number] = True
        except (AttributeError, ValueError):
            _ours[number] = False
    return _ours[number]
