"""Saves the wiring that the self-test has learnt, and puts it in force.

A wiring is the text of some of memory.WIRING_KEYS, by name, as settings.toml would have it.
"""

import microcontroller

from levmod.parts.displays import Displays
from levmod.parts.keypad import Keypad
from levmod.settings import Settings, memory
from levmod.settings.memory import KEYPAD_KEYS, WIRING_BYTES, WIRING_KEYS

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


def remember(settings: Settings, learnt: dict[str, str]) -> None:
    """Whatever was not learnt afresh stays as it was."""
    wiring = dict(settings.remembered, **learnt)
    names = [name for name in WIRING_KEYS if memory.value(name, wiring) != memory.value(name, {})]
    if not memory.on_stock_pins(wiring):
        names = [name for name in names if name not in KEYPAD_KEYS]
    if {name: wiring[name] for name in names} == settings.remembered:
        return
    data = "".join(["%s=%s\n" % (name, wiring[name]) for name in names]).encode()
    padding = b" " * (WIRING_BYTES - memory.SEAL_BYTES - len(data))
    _write(settings, memory.sealed(memory.WIRING_VERSION, data + padding) if data else _BLANK)


def forget(settings: Settings) -> None:
    if settings.remembered:
        _write(settings, _BLANK)


def not_in_force(settings: Settings, learnt: dict[str, str]) -> tuple[str, list[str]]:
    """Why the module would not play with what it has learnt, and the settings lines to mend it."""
    names = [name for name in WIRING_KEYS if not _in_force(settings, name, learnt)]
    if not names:
        return "", []
    if names[0] in KEYPAD_KEYS:
        names = list(KEYPAD_KEYS) + [name for name in names if name not in KEYPAD_KEYS]
    if not all(memory.overruling(settings, name) for name in names):
        cause = "the memory did not keep the wiring; put these lines in settings.toml"
    else:
        cure = "put these lines in it"
        if names[0] not in KEYPAD_KEYS or memory.on_stock_pins(learnt):
            written = [name for name in names if name in settings.written]
            cure = "delete %s from it, or %s" % (" and ".join(written), cure)
        cause = "settings.toml overrules what the test has learnt; " + cure
    return cause, ['%s = "%s"' % (name, learnt[name]) for name in names]


def rewire(settings: Settings, displays: Displays, keypad: Keypad) -> None:
    keypad.reorder(settings.keypad_rows + settings.keypad_columns)
    if displays.rewired != settings.rewired:
        displays.rewire(settings.rewired)


def _in_force(settings: Settings, name: str, wiring: dict[str, str]) -> bool:
    return name not in wiring or settings.get(name) == memory.value(name, wiring)


def _write(settings: Settings, record: bytes) -> None:
    """The settings then follow what is read back, as they will after a replug."""
    nvm = microcontroller.nvm
    assert nvm
    nvm[:WIRING_BYTES] = record
    memory.recall(settings, nvm)
