"""What a scenario can be played on."""

from typing import NamedTuple

from levmod_device import segments
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_device.scenarios import TAP_MS

OFF = "off"  # The state of a module without power.


class Unsupported(Exception):
    """This target cannot do that step."""


class Stopped(DeviceError):
    """The firmware has crashed or does not answer, for the cause given."""


def silent_status(state: str) -> dict[str, str]:
    """In place of the link's `status`, for a module that cannot give one."""
    counts = dict.fromkeys(("strikes", "puzzle", "paused", "lockout"), "0")
    return (
        dict.fromkeys(("game", "time", "key", "fault"), "") | counts | {"state": state, "led": OFF}
    )


class Wires(NamedTuple):
    """What a controller has seen: pulses on STRIKE since it armed, and the level of SOLVED.

    A room's relay has only SOLVED.
    """

    pulses: int | None
    solved: int


class Target:
    """A real board, which has only its link to be played by. A simulated one can do more."""

    def __init__(self, client: Client, build: str = "") -> None:
        self.client = client
        self.build = build or client.ask("hello")["build"]
        self._began = client.wire.ms()

    def hold(self, key: str, ms: int) -> None:
        self.contact(key, True)
        self.wait(ms)
        self.contact(key, False)
        self.wait(TAP_MS)

    def contact(self, key: str, closed: bool) -> None:
        self.client.ask(f"{'down' if closed else 'up'} {key}")

    def stick(self, key: str, stuck: bool) -> None:
        raise Unsupported("a real board cannot stick its own keys")

    def wait(self, ms: float) -> None:
        self.client.listen(ms)

    def wait_until(self, ms: int) -> None:
        """As ms() counts."""
        self.wait(max(0, ms - self.ms()))

    def ms(self) -> float:
        """The time since the scenario began."""
        return self.client.wire.ms() - self._began

    def power(self, on: bool, wait: bool = True) -> None:
        """Turning it on can `wait` for the first screen."""
        raise Unsupported("a real board cannot cut its own power")

    def plug(self, role: str, plugged: bool) -> None:
        raise Unsupported("a real board cannot unplug its own displays")

    def dip(self, role: str) -> None:
        raise Unsupported("a real board cannot dip its own displays' power")

    def jam(self, jammed: bool) -> None:
        raise Unsupported("a real board cannot jam its own bus")

    def arm(self, armed: bool) -> None:
        raise Unsupported("a real board cannot drive its own ARM line")

    def uart(self, command: str) -> None:
        """Send a checked line as a bomb would, and wait for nothing."""
        raise Unsupported("a real board cannot write to its own UART")

    def wires(self) -> Wires | None:
        """Once any pulses are over. None if this target has no wires to watch."""
        return None

    def status(self) -> dict[str, str]:
        return self.client.ask("status")

    def displays(self) -> dict[str, str]:
        return segments.read(self.segments())

    def segments(self) -> dict[str, list[int]]:
        return self.client.segments()

    def tune(self) -> str:
        raise Unsupported("a real board cannot hear its own piezo")
