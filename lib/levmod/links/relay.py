"""SOLVED for a room's lock, on a module that has no other link."""

from levmod.core.round import SOLVED
from levmod.link import Link
from levmod.parts import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.module import Module


class Relay(Link):
    def __init__(self, module: "Module") -> None:
        self._module = module
        self._solved = gpio.output(module.settings.pins["SOLVED"])

    def poll(self, ms: int) -> None:
        self._solved.value = self._module.state() == SOLVED


connect = Relay
