"""Reads settings.toml and the remembered wiring into Settings."""

from binascii import crc32

from levmod import pins
from levmod.core.problem import Problem, quote, visible
from levmod.settings import Settings, keys, settings_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray

    PinTest = Callable[[int], bool]

WIRING_BYTES = 192
WIRING_VERSION = 1
WIRING_KEYS = ("KEYPAD_ROWS", "KEYPAD_COLUMNS", "DIGIT_ORDER", "SEGMENT_ORDER", "ENTRY_DISPLAY")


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
    if not _has_stock_pins(settings, is_free):
        from levmod.settings.pin_check import check_pins

        mistake = check_pins(settings, is_free)
        if mistake:
            _note(settings, mistake.message, mistake.subject)
    if settings.link == "wires" and settings.options.lacks_edgework():
        _note(settings, "must be set with LINK = 'wires', which cannot carry it", "EDGEWORK")
    if settings.resume and not (settings.options.reward and settings.link in ("none", "wires")):
        _note(settings, "needs REWARD, and LINK = 'none' or 'wires'", "RESUME")
    return settings


def recall(settings: Settings, nvm: "ByteArray") -> None:
    """Give each key of the wiring its remembered value or its default, unless a line sets it."""
    data = unsealed(nvm[:WIRING_BYTES], WIRING_VERSION) or b""
    held = read_settings(data)
    if held.problem or not on_stock_pins(held.keypad_rows + held.keypad_columns):
        data, held = b"", Settings()
    settings.remembered = {}
    for line in settings_file.lines(data):
        name, text = settings_file.read_line(line)
        if name in WIRING_KEYS:
            settings.remembered[name] = text
    # Either of the keypad's lines overrules both, or two of its wires could claim one pin.
    by_hand = "KEYPAD_ROWS" in settings.written or "KEYPAD_COLUMNS" in settings.written
    for name in WIRING_KEYS[2 if by_hand else 0 :]:
        if name not in settings.written:
            settings.set(name, held.get(name))


def unsealed(record: bytearray, version: int) -> bytes | None:
    """The data of a record in the memory, unless it is damaged or of another version."""
    whole = crc32(record[:-4]) == int.from_bytes(record[-4:], "little")
    return bytes(record[1:-4]) if whole and record[0] == version else None


def on_stock_pins(numbers: tuple[int, ...]) -> bool:
    """Only the keypad's order is remembered, so the memory can never claim another part's pin."""
    return sorted(numbers) == sorted(pins.KEYPAD_ROWS + pins.KEYPAD_COLUMNS)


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


def _has_stock_pins(settings: Settings, is_free: "PinTest") -> bool:
    """And they are free, in which case nothing can be wrong with them."""
    keypad = settings.keypad_rows + settings.keypad_columns
    for pin in keypad + tuple([settings.pins[signal] for signal in settings.signals()]):
        if not is_free(pin):
            return False
    return on_stock_pins(keypad) and settings.pins == pins.PINS
