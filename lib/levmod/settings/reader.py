"""Reads settings.toml into Settings, and checks that its pins go together."""

from levmod import pins
from levmod.core.problem import Problem, quote, visible
from levmod.settings import Settings, keys, settings_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    PinTest = Callable[[int], bool]

# The RP2040's pin multiplexer. A port is the pins that its first signal can take; the others lie
# a fixed distance above any of those.
_PORTS = (
    ("I2C", ("SDA", "SCL"), (0, 1), ((0, 4, 8, 12, 16, 20, 24, 28), (2, 6, 10, 14, 18, 22, 26))),
    ("UART", ("TX", "RX"), (0, 1), ((0, 12, 16, 28), (4, 8, 20, 24))),
    ("SPI", ("MISO", "SCK", "MOSI"), (0, 2, 3), ((0, 4, 16, 20), (8, 12, 24, 28))),
)


def read_settings(data: bytes, is_free: "PinTest" = lambda pin: True) -> Settings:
    """The lines after a bad one are still read, so that the displays can be reached to show it.

    Only the board can say which of its pins are free.
    """
    settings = Settings()
    if len(data) > settings_file.MAX_BYTES:
        _note(settings, "the file is over %d bytes" % settings_file.MAX_BYTES)
        return settings
    seen = settings.written
    for number, line in enumerate(settings_file.lines(data), 1):
        name = ""
        try:
            name, text = settings_file.read_line(line)
            if name in seen:
                raise Problem("set a second time")
            if name:
                settings.set(name, _read_value(name, text))
                seen.append(name)
        except Problem as problem:
            _note(settings, "%s (line %d)" % (problem.message, number), name or problem.subject)
    if settings.options.reward and settings.link == "none":
        settings.relay = "PIN_SOLVED" in seen or _is_spare(settings, pins.PINS["SOLVED"], is_free)
    _check_pins(settings, seen, is_free)
    if settings.link == "wires" and settings.options.lacks_edgework():
        _note(settings, "must be set with LINK = 'wires', which cannot carry it", "EDGEWORK")
    if settings.resume and not (settings.options.reward and settings.link in ("none", "wires")):
        _note(settings, "needs REWARD, and LINK = 'none' or 'wires'", "RESUME")
    return settings


def _read_value(name: str, text: str) -> object:
    key = keys.find(name)
    if not key:
        raise Problem("%s is not a known setting" % quote(name))
    if name in keys.ROUND_KEYS and not text:
        return key.default
    try:
        return key.reader(text)
    except Problem:
        # It would quote the text, and with it a secret whose line has joined this one.
        runs_on = "=" in text or settings_file.names_a_secret(text)
        if runs_on and name not in settings_file.SECRETS:
            raise Problem("has a value that runs into another setting")
        raise


def _note(settings: Settings, message: str, subject: str = "") -> None:
    """Keep the first mistake."""
    if not settings.problem:
        settings.problem = Problem(message, visible(subject[:24]) or "SETTINGS")


def _is_spare(settings: Settings, pin: int, is_free: "PinTest") -> bool:
    """A room that has no relay may have given SOLVED's usual pin to something else."""
    taken = [settings.pins[signal] for signal in pins.MODULE_SIGNALS]
    return pin not in tuple(taken) + settings.keypad_rows + settings.keypad_columns and is_free(pin)


def _check_pins(
    settings: Settings, seen: list[str], is_free: "PinTest", keep_bus: bool = True
) -> None:
    """On a clash go back to the stock pins, keeping the displays' own if they can be had."""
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
    if cause:
        _note(settings, cause, blamed)
        bus = {signal: settings.pins[signal] for signal in ("SDA", "SCL")}
        settings.keypad_rows, settings.keypad_columns = pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS
        settings.pins = dict(pins.PINS)
        if keep_bus:
            settings.pins.update(bus)
            _check_pins(settings, seen, is_free, keep_bus=False)
