"""A module as the page meets it, and the parts of the view that every kind has in common."""

from levmod_device import segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # What the page draws, in parts, ready for JSON. A part is replaced whole, never changed.
    View = dict[str, Any]
else:
    View = dict

NO_ROUND: View = {"casing": [], "outcome": None, "debrief": None, "earlier": []}


class Playable:
    """A module behind the page: a real one, a simulated one, or the one file's own."""

    def open(self) -> None:
        """Reach it, or switch it on."""

    def close(self) -> None:
        """Leave it as it was found."""

    def ms(self) -> float:
        """The time, as the board lives it."""
        raise NotImplementedError

    def contact(self, key: str, closed: bool) -> None:
        """Press or release a key."""

    def act(self, action: str, target: str, on: bool) -> None:
        """Work a control of the page. One that this module lacks does nothing."""

    def step(self) -> View:
        """Let a moment pass, and say how things look."""
        raise NotImplementedError


class Panel:
    """It takes some of the page's actions, and adds a part to the view."""

    name: str

    def act(self, order: str, text: str) -> None:
        """The page has sent `NAME on ORDER TEXT`."""

    def add_to(self, view: View) -> View:
        return view


def silence(state: str, cause: str = "") -> View:
    """The view of a module that is not answering."""
    status = {"state": state, "fault": cause}
    return NO_ROUND | {"status": status, "time": None, "choices": None, "findings": []}


def face(masks: dict[str, list[int]], duties: dict[str, int]) -> View:
    """The displays that are fitted, each with its brightness in sixteenths."""
    chips = {segments.key(role): {"masks": masks[role], "duty": duties[role]} for role in duties}
    return {"displays": chips, "text": segments.read(masks)}
