"""Edgework as the widgets that pages/widgets.typ draws."""

from levmod.core.dice import Dice
from levmod.core.edgework import Edgework, card_edgework
from levmod.core.problem import Problem

MAX_WIDGETS = 60
MAX_CELLS = 4  # In one holder.
MAX_PORTS = 12  # On one plate.

Widget = tuple[object, ...]
"""Its kind, then what it shows."""


def widgets(edgework: Edgework) -> list[Widget]:
    """The serial number and then the rest. Raises Problem for what cannot be drawn."""
    batteries = edgework.batteries
    holders = -(-batteries // 2) if edgework.holders is None else edgework.holders
    if batteries > holders * MAX_CELLS:
        cause = f"cannot be drawn, as a holder takes at most {MAX_CELLS} batteries"
        raise Problem(f"'{batteries}B {holders}H' {cause}", "EDGEWORK")
    if any(len(plate) > MAX_PORTS for plate in edgework.plates):
        raise Problem(f"a kit draws at most {MAX_PORTS} ports on a plate", "EDGEWORK")
    count = holders + len(edgework.indicators) + len(edgework.plates)
    if count > MAX_WIDGETS:
        raise Problem(f"it has {count} widgets, and a kit draws at most {MAX_WIDGETS}", "EDGEWORK")
    return [
        ("serial", edgework.serial),
        *(("holder", batteries // holders + (n < batteries % holders)) for n in range(holders)),
        *(("indicator", label, lit) for label, lit in edgework.indicators),
        *(("plate", ports) for ports in edgework.plates),
    ]


def card(number: int) -> dict[str, object]:
    """Each card keeps its widgets in an order of its own, so that the defuser has to look."""
    dice = Dice(number, 0)
    left = widgets(card_edgework(number))
    shuffled = [left.pop(dice.below(len(left))) for _ in range(len(left))]
    return {"number": number, "widgets": shuffled}
