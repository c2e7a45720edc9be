"""From the pin table's numbers to the chip's pins, whatever a board calls them."""

import microcontroller
from digitalio import DigitalInOut, Pull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


def pin(number: int) -> "Pin":
    found: Pin = getattr(microcontroller.pin, "GPIO%d" % number)  # type: ignore[attr-defined]
    return found


def output(number: int) -> DigitalInOut:
    """A push-pull output, low."""
    line = DigitalInOut(pin(number))
    line.switch_to_output(False)
    return line


def pulled_up(number: int) -> DigitalInOut:
    line = DigitalInOut(pin(number))
    line.switch_to_input(Pull.UP)
    return line


def is_free(number: int) -> bool:
    """Ask before any pin is claimed. A board may keep some for itself, as for its radio."""
    try:
        DigitalInOut(pin(number)).deinit()
    except (AttributeError, ValueError):
        return False
    return True
