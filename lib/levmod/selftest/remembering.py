"""Saves the wiring that the self-test has learnt, and puts it in force.

A wiring is the text of some of WIRING_KEYS, by name, as settings.toml would have it.
"""

import microcontroller

from levmod.parts.displays import Displays
from levmod.parts.keypad import Keypad
from levmod.settings import Settings, keys
from levmod.settings.memory import SEAL_BYTES, sealed
from levmod.settings.reader import (
    WIRING_BYTES,
    WIRING_KEYS,
    WIRING_VERSION,
    on_stock_pins,
    recall,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYPAD_KEYS = WIRING_KEYS[:2]
_BLANK = b"\xff" * WIRING_BYTES
_OVERRULED = ", but overruled by settings.toml"


def keypad_wiring(order: tuple[int, ...]) -> dict[str, str]:
    names = ["GP%d" % pin for pin in order]
    return {"KEYPAD_ROWS": " ".join(names[:4]), "KEYPAD_COLUMNS": " ".join(names[4:])}


def describe(settings: Settings) -> list[str]:
    said = []
    for name in WIRING_KEYS:
        if name in settings.remembered:
            agrees = _in_force(settings, name, settings.remembered)
            said.append(
                'remembered%s: %s is "%s"'
                % ("" if agrees else _OVERRULED, name, settings.remembered[name])
            )
    return said or ["no wiring is remembered"]


def remember(settings: Settings, learnt: dict[str, str]) -> bool:
    """Say whether the memory kept it. Whatever was not learnt afresh stays as it was."""
    wiring = dict(settings.remembered, **learnt)
    names = [name for name in WIRING_KEYS if _value(name, wiring) != _value(name, {})]
    if not _fits_memory(wiring):
        names = [name for name in names if name not in _KEYPAD_KEYS]
    wiring = {name: wiring[name] for name in names}
    if wiring != settings.remembered:
        data = "".join(["%s=%s\n" % (name, wiring[name]) for name in names]).encode()
        padding = b" " * (WIRING_BYTES - SEAL_BYTES - len(data))
        _write(settings, sealed(WIRING_VERSION, data + padding) if data else _BLANK)
    return wiring == settings.remembered


def forget(settings: Settings) -> None:
    if settings.remembered:
        _write(settings, _BLANK)


def not_in_force(settings: Settings, learnt: dict[str, str], kept: bool) -> tuple[str, list[str]]:
    """Why the module would not play with what it has learnt, and the settings lines to mend it."""
    names = [name for name in WIRING_KEYS if not _in_force(settings, name, learnt)]
    if not names:
        return "", []
    if names[0] in _KEYPAD_KEYS:
        names = list(_KEYPAD_KEYS) + [name for name in names if name not in _KEYPAD_KEYS]
    cause = "the memory did not keep the wiring; put these lines in settings.toml"
    if kept:
        cure = "put these lines in it"
        if names[0] not in _KEYPAD_KEYS or _fits_memory(learnt):
            written = [name for name in names if name in settings.written]
            cure = "delete %s from it, or %s" % (" and ".join(written), cure)
        cause = "settings.toml overrules what the test has learnt; " + cure
    return cause, ['%s = "%s"' % (name, learnt[name]) for name in names]


def rewire(settings: Settings, displays: Displays, keypad: Keypad) -> None:
    keypad.reorder(settings.keypad_rows + settings.keypad_columns)
    if displays.rewired != settings.rewired:
        displays.rewire(settings.rewired)


def _value(name: str, wiring: dict[str, str]) -> "Any":
    key = keys.find(name)
    assert key
    return key.reader(wiring[name]) if name in wiring else key.default


def _fits_memory(wiring: dict[str, str]) -> bool:
    return on_stock_pins(_value("KEYPAD_ROWS", wiring) + _value("KEYPAD_COLUMNS", wiring))


def _in_force(settings: Settings, name: str, wiring: dict[str, str]) -> bool:
    return name not in wiring or settings.get(name) == _value(name, wiring)


def _write(settings: Settings, record: bytes) -> None:
    """The settings then follow what is read back, as they will after a replug."""
    nvm = microcontroller.nvm
    assert nvm
    nvm[:WIRING_BYTES] = record
    recall(settings, nvm)
