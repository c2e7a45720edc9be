"""Runs on the board, as source, when the compiled firmware cannot be loaded.

A later CircuitPython may refuse every compiled file, drivers included, so this imports none.
Display commands are from Holtek's HT16K33 datasheet, revision 1.10.
"""

import struct
import time
from binascii import crc32

import busio
import microcontroller
import supervisor
from digitalio import DigitalInOut

# image.py fills these in from the firmware's own tables.
PINS: dict[str, int] = {}
ROWS: list[tuple[list[int], list[int]]] = []  # The displays' addresses, and their text as segments.
WIRING_RECORD = (0, 0)  # The version and the size of the one in the module's memory.

_BLINKS = 6  # levmod.missing_file has the codes below this.
_CURE = (
    "levmod: UPDATE LEVMOD: the compiled files are incomplete, or this CircuitPython refuses them."
    " Install the newest levmod.zip, or else levmod-source.zip, or run levmod flash."
)
_WAKE, _HALF_BRIGHT, _LIGHT = b"\x21", b"\xe7", b"\x81"
_CELLS = 4
_STEPS = 16  # Of a quarter of a second, as in the firmware's other blink codes.


def name_for_ever(error: Exception) -> None:
    """Saving any file ends this, and starts the program again."""
    if not supervisor.runtime.autoreload:
        supervisor.runtime.autoreload = True
    settings = _read_settings()
    red = DigitalInOut(_pin("RED", settings))
    red.switch_to_output()
    try:
        i2c = busio.I2C(_pin("SCL", settings), _pin("SDA", settings))
        i2c.try_lock()
    except (RuntimeError, ValueError):  # The displays have no power, or cannot be on these pins.
        i2c = None
    while True:
        print(_CURE, "(%s)" % error)  # Again and again, since a console shows only what is new.
        for step in range(_STEPS):
            red.value = step % 2 == 0 and step < 2 * _BLINKS
            if i2c and step % 4 == 0:
                _show(i2c, step // 4, settings)
            time.sleep(0.25)


def _read_settings() -> dict[str, str]:
    """In capitals, and with a blank for all but letters and digits. os.getenv() forgives less."""
    try:
        with open("/settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        data = b""
    settings = {}
    for line in (_remembered() + b"\n" + data).upper().replace(b"\r", b"\n").split(b"\n"):
        key, _, value = line.partition(b"#")[0].partition(b"=")
        settings[_plain(key).replace(" ", "_")] = _plain(value)
    return settings


def _remembered() -> bytes:
    """The settings lines of the wiring that the self-test has saved."""
    version, size = WIRING_RECORD
    assert microcontroller.nvm
    record = bytes(microcontroller.nvm[:size])
    whole = record[0] == version and record[-4:] == struct.pack("<I", crc32(record[:-4]))
    return record[1:-4] if whole else b""


def _plain(data: bytes) -> str:
    return "".join([chr(byte) if 48 <= byte <= 90 else " " for byte in data]).strip()


def _pin(signal: str, settings: dict[str, str]) -> "microcontroller.Pin":
    number = int(settings.get("PIN_" + signal, "").lstrip("GPIO") or PINS[signal])
    return getattr(microcontroller.pin, "GPIO%d" % number)  # type: ignore[attr-defined,no-any-return]


def _show(i2c: busio.I2C, second: int, settings: dict[str, str]) -> None:
    """Where a row has only one display, its word slides across it."""
    for addresses, masks in ROWS:
        if len(addresses) > 1 and _draw(i2c, addresses[1], masks[_CELLS:], settings):
            _draw(i2c, addresses[0], masks, settings)
        else:
            _draw(i2c, addresses[0], masks[min(second, 2) :], settings)


def _draw(i2c: busio.I2C, address: int, masks: list[int], settings: dict[str, str]) -> bool:
    """Whether the display answered."""
    digits = settings.get("DIGIT_ORDER", "ABCD").replace(" ", "")
    bits = [int(bit) for bit in settings.get("SEGMENT_ORDER", "").split()] or range(15)
    message = bytearray(1 + 16)  # An address in the chip's RAM, then all of that RAM.
    for digit, mask in zip(digits, masks):
        wired = sum([1 << bit for segment, bit in enumerate(bits) if mask >> segment & 1])
        struct.pack_into("<H", message, 1 + 2 * "ABCD".index(digit), wired)
    try:
        for command in (_WAKE, message, _HALF_BRIGHT, _LIGHT):
            i2c.writeto(address, command)
    except OSError:
        return False
    return True
