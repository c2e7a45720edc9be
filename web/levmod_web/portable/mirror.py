"""The view of a real board, from what it tells over its link."""

from levmod import pins
from levmod_device import segments
from levmod_device.link.client import Client
from levmod_web.portable.module import View, face, silence

LOOK_MS = 100
RETRY_MS = 1000
_FULL_DUTY = 16  # An HT16K33's brightness cannot be read back.


class Mirror:
    """It outlasts a connection, so that a board that is lost keeps its displays, unlit."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._build = "full"
        self._masks = segments.from_ram({})

    def read_displays(self, client: Client) -> None:
        hello = client.ask("hello")
        self._masks = client.segments(hello)
        self._build = hello["build"]  # A late display can make it full.

    def view(self, game: View) -> View:
        """`game` is a Spectator's look."""
        duties = dict.fromkeys(pins.BUILDS[self._build], _FULL_DUTY)
        return game | face(self._masks, duties) | {"device": self._device}

    def silent(self, state: str, cause: str = "") -> View:
        self._masks = {role: [0] * len(masks) for role, masks in self._masks.items()}
        return self.view(silence(state, cause) | {"led": "off"})
