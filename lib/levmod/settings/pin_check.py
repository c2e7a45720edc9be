"""Checks that the pins go together. It is imported only if they are not the stock ones."""

from levmod import pins
from levmod.core.problem import Problem
from levmod.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The RP2040's pin multiplexer. A port is the pins that its first signal can take; the others lie
# a fixed distance above any of those.
_PORTS = (
    ("I2C", ("SDA", "SCL"), (0, 1), ((0, 4, 8, 12, 16, 20, 24, 28), (2, 6, 10, 14, 18, 22, 26))),
    ("UART", ("TX", "RX"), (0, 1), ((0, 12, 16, 28), (4, 8, 20, 24))),
    ("SPI", ("MISO", "SCK", "MOSI"), (0, 2, 3), ((0, 4, 16, 20), (8, 12, 24, 28))),
)


def check_pins(
    settings: Settings, is_free: "Callable[[int], bool]", keep_bus: bool = True
) -> Problem | None:
    """On a clash go back to the stock pins, keeping the displays' own if they can be had."""
    seen = settings.written
    uses = [("KEYPAD_ROWS", pin) for pin in settings.keypad_rows]
    uses += [("KEYPAD_COLUMNS", pin) for pin in settings.keypad_columns]
    for signal in settings.signals():
        uses.append(("PIN_" + signal, settings.pins[signal]))
    owners: dict[int, str] = {}
    cause = ""
    for key, pin in uses:
        if pin in owners:
            blamed, other = (key, owners[pin]) if key in seen else (owners[pin], key)
            cause = "'GP%d' is already used by %s" % (pin, other)
        elif not is_free(pin):
            blamed, cause = key, "'GP%d' is not free on this board" % pin
        owners[pin] = key
    for kind, signals, distances, ports in _PORTS:
        numbers = [settings.pins[signal] for signal in signals]
        bases = {pin - distance for pin, distance in zip(numbers, distances)}
        in_use = "PIN_" + signals[0] in owners.values()
        if in_use and not any(bases <= set(port) for port in ports):
            blamed = next("PIN_" + signal for signal in signals if "PIN_" + signal in seen)
            names = " ".join(["GP%d" % pin for pin in numbers])
            cause = "'%s' are not the %s of one %s port" % (names, " and ".join(signals), kind)
    if not cause:
        return None
    bus = {signal: settings.pins[signal] for signal in ("SDA", "SCL")}
    settings.keypad_rows, settings.keypad_columns = pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS
    settings.pins = dict(pins.PINS)
    if keep_bus:
        settings.pins.update(bus)
        check_pins(settings, is_free, keep_bus=False)
    return Problem(cause, blamed)
