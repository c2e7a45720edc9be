"""Reads the keys of settings.toml that say how the module is built, with nothing of the game."""

from levmod import pins
from levmod.core.problem import Problem, quote, visible
from levmod.core.text import DIGITS, capitals, made_of, read_choice, read_number, read_switch
from levmod.settings import Settings, settings_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    PinTest = Callable[[int], bool]

_LAST_GPIO = 29  # That every RP2040 and RP2350 has.

# The RP2040's pin multiplexer. A port is the pins that its first signal can take; the others lie
# a fixed distance above any of those.
_PORTS = (
    ("I2C", ("SDA", "SCL"), (0, 1), ((0, 4, 8, 12, 16, 20, 24, 28), (2, 6, 10, 14, 18, 22, 26))),
    ("UART", ("TX", "RX"), (0, 1), ((0, 12, 16, 28), (4, 8, 20, 24))),
    ("SPI", ("MISO", "SCK", "MOSI"), (0, 2, 3), ((0, 4, 16, 20), (8, 12, 24, 28))),
)


def _read_pin(text: str) -> int:
    number = capitals(text).replace("GPIO", "GP")
    number = number[2:] if number.startswith("GP") else number
    if not (made_of(number, DIGITS) and len(number) <= 2 and int(number) <= _LAST_GPIO):
        raise Problem("%s is not a pin from GP0 to GP%d" % (quote(text), _LAST_GPIO))
    return int(number)


def _read_four_pins(text: str) -> tuple[int, ...]:
    names = text.replace(",", " ").split()
    if len(names) != 4:
        raise Problem("%s must be four pins" % quote(text))
    return tuple([_read_pin(name) for name in names])


def _read_digits(text: str) -> str:
    order = "".join(capitals(text).replace(",", " ").split())
    if "".join(sorted(order)) != "ABCD":
        raise Problem("%s must have each of A, B, C and D once" % quote(text))
    return order


def _read_segments(text: str) -> str:
    bits = [str(read_number(word, 0, 15)) for word in text.replace(",", " ").split()]
    for bit in bits:
        if bits.count(bit) > 1:
            raise Problem("%s is there more than once" % quote(bit))
    if len(bits) != 15:
        raise Problem("%s must be 15 numbers, not %d" % (quote(text), len(bits)))
    return " ".join(bits)


# Each key goes into Settings.rewired, spelt one way, unless it has its default.
WIRING_KEYS: "dict[str, Callable[[str], str]]" = {
    "DIGIT_ORDER": _read_digits,
    "SEGMENT_ORDER": _read_segments,
    "ENTRY_DISPLAY": lambda text: read_choice(text, ("7-segment", "14-segment")),
}

# Each key sets the attribute with its name in lower case.
_READERS: "dict[str, Callable[[str], object]]" = {
    "BRIGHTNESS": lambda text: read_number(text, 1, 16),
    "SOUND": read_switch,
    "BUILD": lambda text: read_choice(text, ("auto",) + tuple(sorted(pins.BUILDS))),
    "LINK": lambda text: read_choice(text, tuple(sorted(pins.LINK_SIGNALS))),
    "KEYPAD_ROWS": _read_four_pins,
    "KEYPAD_COLUMNS": _read_four_pins,
    "CAN_SERIAL": lambda text: read_number(text, 1, 1023),
    "CAN_CRYSTAL": lambda text: int(read_choice(text, ("8", "16"))),
}


def note(settings: Settings, message: str, subject: str = "") -> None:
    """Keep the first mistake."""
    if not settings.problem:
        settings.problem = Problem(message, visible(subject[:24]) or "SETTINGS")


def keys() -> list[str]:
    return list(_READERS) + list(WIRING_KEYS) + ["PIN_" + signal for signal in pins.PINS]


def set_key(settings: Settings, key: str, text: str) -> None:
    if key in _READERS:
        setattr(settings, key.lower(), _READERS[key](text))
    elif key in WIRING_KEYS:
        from levmod.parts.rewiring import DEFAULTS

        text = WIRING_KEYS[key](text)
        if text != DEFAULTS[key]:
            settings.rewired[key] = text
    elif key[:4] == "PIN_" and key[4:] in settings.pins:
        settings.pins[key[4:]] = _read_pin(text)
    else:
        raise Problem("%s is not a known setting" % quote(key))


def read(
    data: bytes, is_ours: "PinTest", set_key: "Callable[[Settings, str, str], None]" = set_key
) -> Settings:
    """The lines after a bad one are still read, so that the displays can be reached to show it."""
    settings = Settings()
    if len(data) > settings_file.MAX_BYTES:
        note(settings, "the file is over %d bytes" % settings_file.MAX_BYTES)
        return settings
    seen: list[str] = []
    for number, line in enumerate(settings_file.lines(data), 1):
        key = ""
        try:
            key, text = settings_file.read_line(line)
            if key in seen:
                raise Problem("set a second time, to %s" % quote(text))
            if key:
                set_key(settings, key, text)
                seen.append(key)
        except Problem as problem:
            note(settings, "%s (line %d)" % (problem.message, number), key or problem.subject)
    _check_pins(settings, seen, is_ours)
    return settings


def _check_pins(
    settings: Settings, seen: list[str], is_ours: "PinTest", keep_bus: bool = True
) -> None:
    """On a clash go back to the stock pins, keeping the displays' own if they can be had."""
    uses = [("KEYPAD_ROWS", pin) for pin in settings.keypad_rows]
    uses += [("KEYPAD_COLUMNS", pin) for pin in settings.keypad_columns]
    for signal in pins.MODULE_SIGNALS + pins.LINK_SIGNALS[settings.link]:
        uses.append(("PIN_" + signal, settings.pins[signal]))
    owners: dict[int, str] = {}
    cause = ""
    for key, pin in uses:
        if pin in owners:
            blamed, other = (key, owners[pin]) if key in seen else (owners[pin], key)
            cause = "'GP%d' is already used by %s" % (pin, other)
        elif not is_ours(pin):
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
        note(settings, cause, blamed)
        bus = {signal: settings.pins[signal] for signal in ("SDA", "SCL")}
        settings.keypad_rows, settings.keypad_columns = pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS
        settings.pins = dict(pins.PINS)
        if keep_bus:
            settings.pins.update(bus)
            _check_pins(settings, seen, is_ours, keep_bus=False)
