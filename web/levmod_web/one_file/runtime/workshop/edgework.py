"""Turns edgework's shorthand into the parts that the set-up screen edits, and back."""

from typing import Any

from levmod.core.dice import Dice
from levmod.core.edgework import Edgework, random_edgework
from levmod.core.shorthand import read_edgework
from levmod_web.portable.casing import widgets


def drawn(shorthand: str) -> list[dict[str, object]]:
    """As the casing shows them, and with its count on a heap of batteries."""
    edgework = read_edgework(shorthand)
    count = {"cells": edgework.batteries, "holders": edgework.holders}
    return [each | count if each["kind"] == "batteries" else each for each in widgets(shorthand)]


def shorthand_of(parts: list[dict[str, Any]]) -> str:
    def of(*kinds: str) -> list[dict[str, Any]]:
        return [part for part in parts if part["kind"] in kinds]

    holders = [part.get("holders", 1) for part in of("holder", "batteries")]
    edgework = Edgework(
        of("serial")[0]["serial"],
        sum(part["cells"] for part in of("holder", "batteries")),
        None if None in holders else sum(holders),
        [(part["name"], part["lit"]) for part in of("indicator")],
        [part["ports"] for part in of("plate")],
    )
    return str(edgework)


def rolled(seed: int) -> str:
    return str(random_edgework(Dice(seed, 1)))
