"""The mistakes that players make, each with the number that it alone would lead to."""

from levmod.core.edgework import Edgework
from levmod.core.entry import LENGTH, MODULUS
from levmod.core.games.levenshtein import Working
from levmod.core.games.questions import BATTERIES, INDICATORS, PORT_TYPES
from levmod_tools.games.questions import miscounts
from levmod_tools.games.working import Slip


def slips(right: Working, edgework: Edgework) -> list[Slip]:
    """The likeliest come first. One that does no harm in this round gives the right answer."""
    if right.l_and_d:
        cause = "missed that the serial holds both L and D"
        found = [_reworked("l-and-d", cause, right, {})]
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
    for name, cause, figure, seeming in miscounts(edgework):
        found.append(_reworked(name, cause, right, {figure: seeming}))
    if not edgework.batteries:
        cause = f"multiplied by 0, though no batteries count as {right.multiplier}"
        found.append(_reworked("no-batteries", cause, right, {BATTERIES: 0}))
    first_digits = int(str(right.y)[:LENGTH])
    return found + [
        Slip("bare-distance", right.ld, "submitted the bare distance, skipping the edgework."),
        Slip("first-digits", first_digits, f"typed the start of {right.y}, not its end."),
    ]


def _reworked(name: str, cause: str, right: Working, miscounted: dict[int, int]) -> Slip:
    """The slip of working Y out with some of its figures replaced."""
    multiplier = miscounted.get(BATTERIES, right.multiplier)
    port_types = miscounted.get(PORT_TYPES, right.port_types)
    indicators = miscounted.get(INDICATORS, right.indicators)
    y = right.ld * multiplier + port_types * indicators
    text = f"{cause} ({right.ld} x {multiplier} + {port_types} x {indicators} = {y})."
    return Slip(name, y % MODULUS, text)
