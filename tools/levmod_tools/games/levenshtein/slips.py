"""The mistakes that players make, each with the number that it alone would lead to."""

from levmod.core.edgework import Edgework
from levmod.core.entry import LENGTH, MODULUS
from levmod.core.games.levenshtein import Working
from levmod_tools.games.working import Slip


def slips(right: Working, edgework: Edgework) -> list[Slip]:
    """The likeliest come first. One that does no harm in this round gives the right answer."""
    if right.l_and_d:
        cause = "missed that the serial holds both L and D"
        found = [_reworked("l-and-d", cause, right)]
    else:
        found = _edgework_slips(right, edgework)
    for ld in (right.ld + 1, right.ld - 1):
        if ld > 0:
            text = f"found a distance of {ld}, not {right.ld}."
            found.append(Slip("distance", Working(ld, edgework).answer, text))
    return found


def _edgework_slips(right: Working, edgework: Edgework) -> list[Slip]:
    found = []
    if right.z >= 0:
        found.append(Slip("decoy", right.z % MODULUS, "submitted Z, which is a decoy."))
    if edgework.holders:
        cause = "counted holders instead of batteries"
        found.append(_reworked("holders", cause, right, multiplier=edgework.holders))
    ports = sum(len(plate) for plate in edgework.plates)
    lit = sum(lit for _, lit in edgework.indicators)
    found += [
        _reworked("ports", "counted ports instead of port types", right, port_types=ports),
        _reworked("lit", "counted only lit indicators", right, indicators=lit),
    ]
    if not edgework.batteries:
        cause = f"multiplied by 0, though no batteries count as {right.multiplier}"
        found.append(_reworked("no-batteries", cause, right, multiplier=0))
    first_digits = int(str(right.y)[:LENGTH])
    return found + [
        Slip("bare-distance", right.ld, "submitted the bare distance, skipping the edgework."),
        Slip("first-digits", first_digits, f"typed the start of {right.y}, not its end."),
    ]


def _reworked(name: str, cause: str, right: Working, **miscounted: int) -> Slip:
    """The slip of working Y out with some of its figures replaced."""
    multiplier, port_types, indicators = (
        miscounted.get(figure, getattr(right, figure))
        for figure in ("multiplier", "port_types", "indicators")
    )
    y = right.ld * multiplier + port_types * indicators
    text = f"{cause} ({right.ld} x {multiplier} + {port_types} x {indicators} = {y})."
    return Slip(name, y % MODULUS, text)
