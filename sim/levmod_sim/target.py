"""A simulated board as the computer meets it: over its link, and in a scenario."""

from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_device.scenarios.scenario import ARM_MS
from levmod_device.scenarios.targets import Unsupported, Wires
from levmod_sim.board import Board
from levmod_sim.parts.wire_harness import WireHarness

_QUIET_MS = 150  # Longer than a pulse on STRIKE, or the gap between two.


class SimulatedWire:
    def __init__(self, board: Board) -> None:
        self._board = board
        board.pico.usb.connected = True

    def write(self, data: bytes) -> None:
        self._board.pico.usb.host_write(data)

    def read(self) -> bytes:
        self._board.wait(1)
        return self._board.pico.usb.host_read()

    def ms(self) -> float:
        return self._board.ms


class SimulatedTarget:
    """A simulated board. Keys go through the matrix, and the displays and LED are looked at."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.client = Client(SimulatedWire(board))
        self.build = board.build
        wired = board.settings.link == "wires"
        self._harness = WireHarness(board.pico, board.pins) if wired else None

    def hold(self, key: str, ms: int) -> None:
        self._board.hold(key, ms)

    def wait(self, ms: int) -> None:
        self._board.wait(ms)

    def plug(self, role: str, plugged: bool) -> None:
        if role not in self._board.chips:
            address = self._board.wirings[role].address
            raise Unsupported(f"the {self.build} build has no display at {address:#x}")
        (self._board.plug if plugged else self._board.unplug)(role)

    def arm(self, armed: bool) -> None:
        if not self._harness:
            raise Unsupported('only LINK = "wires" has an ARM line; add --link wires')
        self._harness.arm(armed)
        self._board.wait(ARM_MS)

    def wires(self) -> Wires | None:
        harness = self._harness
        if not harness:
            return None
        before = None
        while before != harness.edges:
            before = harness.edges
            self._board.wait(_QUIET_MS)
        return Wires(harness.pulses, int(harness.levels["SOLVED"]))

    def status(self) -> dict[str, str]:
        if crash := self._board.pico.crash:
            raise DeviceError(f"the firmware crashed: {crash!r}")
        return self.client.ask("status") | {"led": self._board.led()}

    def displays(self) -> dict[str, str]:
        return self._board.read()
