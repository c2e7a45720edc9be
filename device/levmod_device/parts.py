"""How a simulated module's parts are wired, whatever its firmware is told.

The keys are those of settings.toml, so the settings that suit some parts are the same lines.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from levmod.core.problem import Problem
from levmod.core.text import read_choice
from levmod.parts import rewiring
from levmod.settings import Settings, keys, settings_file
from levmod_device import settings_text
from levmod_device.textfile import read_bytes

KEYS = (*rewiring.DEFAULTS, "KEYPAD_ROWS", "KEYPAD_COLUMNS")

Parts = Mapping[str, str]


def read_part(name: str, text: str) -> Any:
    key = keys.find(read_choice(name, KEYS))
    assert key
    try:
        return key.reader(text)
    except Problem as problem:
        raise Problem(problem.message, key.name) from None


def wiring(parts: Parts) -> Settings:
    """The settings that would suit these parts. A part that is left out is the stock one."""
    suited = Settings()
    for name, text in parts.items():
        suited.set(name.upper(), read_part(name, text))
    tail = suited.keypad_rows + suited.keypad_columns
    for pin in tail:
        if tail.count(pin) > 1:
            raise Problem(f"KEYPAD_ROWS and KEYPAD_COLUMNS put two wires on GP{pin}")
    return suited


def suiting(settings: Settings) -> dict[str, str]:
    """Every key, for the parts that these settings describe."""
    return {name: str(settings_text.plain(name, settings.get(name))) for name in KEYS}


def read_file(path: Path) -> dict[str, str]:
    data = read_bytes(path, settings_file.MAX_BYTES)
    try:
        parts = _read_lines(data)
        wiring(parts)
    except Problem as problem:
        raise Problem(str(problem), str(path)) from None
    return parts


def _read_lines(data: bytes) -> dict[str, str]:
    parts: dict[str, str] = {}
    for number, line in enumerate(settings_file.lines(data), 1):
        try:
            name, text = settings_file.read_line(line)
            if name in parts:
                raise Problem("set a second time", name)
            if name:
                read_part(name, text)
                parts[name] = text
        except Problem as problem:
            raise Problem(f"line {number}: {problem}") from None
    return parts
