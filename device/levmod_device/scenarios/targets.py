"""What a scenario can be played on."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from levmod_device import segments
from levmod_device.link.client import Client
from levmod_device.scenarios import TAP_MS


class Unsupported(Exception):
    """This target cannot do that step."""


class Wires(NamedTuple):
    """What a controller has seen: pulses on STRIKE since it armed, and the level of SOLVED."""

    pulses: int
    solved: int


class Target(Protocol):
    client: Client
    build: str

    def hold(self, key: str, ms: int) -> None: ...

    def wait(self, ms: int) -> None: ...

    def plug(self, role: str, plugged: bool) -> None: ...

    def arm(self, armed: bool) -> None: ...

    def wires(self) -> Wires | None:
        """Once any pulses are over. None if this target has no wires to watch."""

    def status(self) -> dict[str, str]: ...

    def displays(self) -> dict[str, str]: ...


class SerialTarget:
    """A board at the end of a serial port. Its keys are pressed over the link."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.build = client.ask("hello")["build"]

    def prepare(self, overrides: Mapping[str, str]) -> None:
        """Put aside the owner's settings, so that a scenario plays as on a stock simulator."""
        self.client.ask("reset defaults")
        for key, value in overrides.items():
            self.client.ask(f"set {key} {value}")

    def restore(self) -> None:
        self.client.ask("reset settings")

    def hold(self, key: str, ms: int) -> None:
        self.client.ask(f"down {key}")
        self.client.listen(ms)
        self.client.ask(f"up {key}")
        self.client.listen(TAP_MS)

    def wait(self, ms: int) -> None:
        self.client.listen(ms)

    def plug(self, role: str, plugged: bool) -> None:
        raise Unsupported("a real board cannot unplug its own displays")

    def arm(self, armed: bool) -> None:
        raise Unsupported("a real board cannot drive its own ARM line")

    def wires(self) -> Wires | None:
        return None

    def status(self) -> dict[str, str]:
        return self.client.ask("status")

    def displays(self) -> dict[str, str]:
        return segments.read(self.client.segments())
