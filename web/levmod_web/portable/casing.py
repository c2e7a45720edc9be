"""Edgework as the separate widgets that are drawn on the casing."""

from levmod.core.shorthand import read_edgework

_MOST_HOLDERS_DRAWN = 12


def widgets(shorthand: str) -> list[dict[str, object]]:
    """Each has a `kind`, and a `label` that says in words what it shows."""
    edgework = read_edgework(shorthand)
    serial = edgework.serial
    found: list[dict[str, object]] = [
        {"kind": "serial", "serial": serial, "label": "Serial number " + " ".join(serial)}
    ]
    found += _batteries(edgework.batteries, edgework.holders)
    for name, lit in edgework.indicators:
        label = f"{'Lit' if lit else 'Unlit'} indicator {' '.join(name)}"
        found.append({"kind": "indicator", "name": name, "lit": lit, "label": label})
    for ports in edgework.plates:
        label = "Port plate with " + ", ".join(ports) if ports else "Empty port plate"
        found.append({"kind": "plate", "ports": ports, "label": label})
    return found


def _batteries(cells: int, holders: int | None) -> list[dict[str, object]]:
    if not (cells or holders):
        return []
    if holders and holders <= cells <= 2 * holders and holders <= _MOST_HOLDERS_DRAWN:
        pair = {"kind": "holder", "cells": 2, "label": "Holder with two AA batteries"}
        single = {"kind": "holder", "cells": 1, "label": "Holder with one D battery"}
        return [pair] * (cells - holders) + [single] * (2 * holders - cells)
    # The game's holders cannot show this, or nobody said how the cells are held.
    label = f"{cells} {'battery' if cells == 1 else 'batteries'}"
    if holders is not None:
        label += f" in {holders} {'holder' if holders == 1 else 'holders'}"
    return [{"kind": "batteries", "label": label}]
