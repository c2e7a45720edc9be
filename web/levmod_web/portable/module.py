"""A module as the page meets it, and the parts of the view that every kind has in common."""

from collections.abc import Mapping
from typing import Any, Protocol

from levmod import pins
from levmod.core.keys import KEYS, LEGENDS
from levmod_device import segments, shapes

View = dict[str, Any]
"""What the page draws, in parts, ready for JSON. A part is replaced whole, never changed."""

NO_ROUND: View = {"casing": [], "outcome": None, "debrief": None, "earlier": []}

LAYOUT = {
    "keys": list(zip(KEYS, LEGENDS, strict=True)),
    "top": [segments.key(role) for role in pins.TOP],
    "bottom": [segments.key(role) for role in pins.BOTTOM],
    "entry": [segments.key(pins.ENTRY)],
    "shapes": {
        "width": shapes.WIDTH,
        "height": shapes.HEIGHT,
        "colonWidth": shapes.COLON_WIDTH,
        "fourteen": [shapes.path(outline) for outline in shapes.FOURTEEN],
        "seven": [shapes.path(outline) for outline in shapes.SEVEN],
        "colon": shapes.path(*shapes.COLON),
    },
}


class Module(Protocol):
    """A simulated module or a real one."""

    def open(self) -> None: ...

    def close(self) -> None: ...

    def ms(self) -> float:
        """The time, as the board lives it."""

    def contact(self, key: str, closed: bool) -> None: ...

    def act(self, action: str, target: str, on: bool) -> None:
        """Work a control of the page. One that this module lacks does nothing."""

    def step(self) -> View:
        """Let a moment pass, and say how things look."""


def silence(state: str, cause: str = "") -> View:
    """The view of a module that is not answering."""
    status = {"state": state, "fault": cause}
    return NO_ROUND | {"status": status, "time": None, "choices": None, "findings": []}


def face(masks: segments.Segments, duties: Mapping[str, int]) -> View:
    """The displays that are fitted, each with its brightness in sixteenths."""
    chips = {segments.key(role): {"masks": masks[role], "duty": duties[role]} for role in duties}
    return {"displays": chips, "text": segments.read(masks)}
