"""What the module remembers through a power cut, in microcontroller.nvm.

The wiring's record comes first, and the rest is a journal. docs/memory.md gives the format.
"""

from binascii import crc32
from struct import pack

from levmod import pins
from levmod.core.problem import Problem
from levmod.settings import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nvm import ByteArray

    from levmod.settings import Settings

SEAL_BYTES = 5
WIRING_BYTES = 192
WIRING_VERSION = 1
KEYPAD_KEYS = ("KEYPAD_ROWS", "KEYPAD_COLUMNS")
WIRING_KEYS = KEYPAD_KEYS + ("DIGIT_ORDER", "SEGMENT_ORDER", "ENTRY_DISPLAY")


def sealed(version: int, data: bytes) -> bytes:
    record = bytes([version]) + data
    return record + pack("<I", crc32(record))


def unsealed(nvm: "ByteArray", start: int, size: int, version: int) -> bytes | None:
    """The data of the record that lies there, unless it is damaged or of another version."""
    record = bytes(nvm[start : start + size])
    return record[1:-4] if record == sealed(version, record[1:-4]) else None


def recall(settings: "Settings", nvm: "ByteArray") -> None:
    """Give each key of the wiring its remembered value or its default, unless a line sets it."""
    wiring = {}
    try:
        for line in (unsealed(nvm, 0, WIRING_BYTES, WIRING_VERSION) or b"").decode().split("\n"):
            name, _, text = line.partition("=")
            if name in WIRING_KEYS:
                wiring[name] = text
        usable = on_stock_pins(wiring) and all(value(name, wiring) for name in wiring)
    except (Problem, UnicodeError):
        usable = False
    settings.remembered = wiring if usable else {}
    for name in WIRING_KEYS:
        if not overruling(settings, name):
            settings.set(name, value(name, settings.remembered))


def value(name: str, wiring: dict[str, str]) -> "Any":
    key = keys.find(name)
    assert key
    return key.reader(wiring[name]) if name in wiring else key.default


def on_stock_pins(wiring: dict[str, str]) -> bool:
    """Only the keypad's order is remembered, so the memory can never claim another part's pin."""
    numbers = value("KEYPAD_ROWS", wiring) + value("KEYPAD_COLUMNS", wiring)
    return sorted(numbers) == sorted(pins.KEYPAD_ROWS + pins.KEYPAD_COLUMNS)


def overruling(settings: "Settings", name: str) -> list[str]:
    """The lines of settings.toml that overrule a key. Either of the keypad's overrules both."""
    names = KEYPAD_KEYS if name in KEYPAD_KEYS else (name,)
    return [name for name in names if name in settings.written]
