"""A simulated board as the computer meets it: over its link, and in a scenario."""

import math
from collections.abc import Sequence

from levmod.links.checksum import flip, seal
from levmod_device.errors import DeviceError
from levmod_device.link.client import REPLY_MS, Client, Refusal
from levmod_device.scenarios.targets import OFF, Stopped, Target, Unsupported, Wires, silent_status
from levmod_sim.board import Board
from levmod_sim.emulator.board import EmulatedBoard
from levmod_sim.parts.ear import Ear
from levmod_sim.parts.wire_harness import WireHarness
from levmod_sim.questioner import Questioner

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


class _ExplainingClient(Client):
    """It can see the board, so it says why an answer does not come."""

    def __init__(self, board: Board, questioner: Questioner | None) -> None:
        super().__init__(questioner or SimulatedWire(board))
        self._board = board

    def ask(self, command: str, timeout_ms: float = REPLY_MS) -> dict[str, str]:
        if not self._board.pico.powered:
            raise Refusal("the power is off")
        self._require_no_crash()
        try:
            return super().ask(command, timeout_ms)
        except Refusal:
            raise
        except DeviceError as silence:
            self._require_no_crash()
            if not self._board.pico.drive.get("boot.py"):
                raise Stopped("the drive has no boot.py, which opens the link") from None
            raise Stopped(f"{silence}; {self._board.last_words()}") from None

    def _require_no_crash(self) -> None:
        if crash := self._board.crash():
            raise Stopped(f"the firmware crashed: {crash}")


class SimulatedTarget(Target):
    """A simulated board. Keys go through the matrix, and the displays and LED are looked at."""

    def __init__(self, board: Board, asked: Sequence[int] = ()) -> None:
        self.board = board
        self._questioner = Questioner(board, asked) if asked else None
        super().__init__(_ExplainingClient(board, self._questioner), board.build)
        wired = board.settings.link == "wires"
        self._harness = WireHarness(board.pico, board.pins) if wired else None
        self._ear = Ear(board.pico.pwm, board.pins["PIEZO"])
        self._uart_lines = 0

    def contact(self, key: str, closed: bool) -> None:
        keypad = self.board.keypad
        (keypad.press if closed else keypad.release)(key)

    def stick(self, key: str, stuck: bool) -> None:
        self.board.keypad.stick(key, stuck)

    def wait(self, ms: float) -> None:
        self.board.wait(ms)

    def wait_until(self, ms: int) -> None:
        self.board.clock.longest_sleep = 0  # With stretched passes, a replay would drift.
        super().wait_until(ms)

    def power(self, on: bool, wait: bool = True) -> None:
        if not on:
            self.board.power_off()
            self.board.pico.usb.host_read()
            self._ear.forget()
        elif not self.board.pico.powered:
            (self.board.boot if wait else self.board.power_on)()

    def plug(self, role: str, plugged: bool) -> None:
        self._require_display(role)
        (self.board.plug if plugged else self.board.unplug)(role)

    def dip(self, role: str) -> None:
        self._require_display(role)
        self.board.dip(role)

    def jam(self, jammed: bool) -> None:
        if isinstance(self.board, EmulatedBoard):
            raise Unsupported("the emulator's I2C controller cannot be jammed")
        self.board.pico.i2c.jam(math.inf if jammed else 0)

    def arm(self, armed: bool) -> None:
        if not self._harness:
            raise Unsupported('only LINK = "wires" has an ARM line; set that, or add --link wires')
        self._harness.arm(armed)

    def uart(self, command: str) -> None:
        if self.board.settings.link != "uart":
            raise Unsupported('only LINK = "uart" has a UART; add --link uart')
        self._uart_lines += 1
        line = seal(f"{command} id={self._uart_lines}").encode()
        self.board.pico.uart.host_write(b"\n" + flip(line) + b"\n")
        self.board.pico.uart.host_read()  # Or the replies would pile up.

    def wires(self) -> Wires | None:
        harness = self._harness
        if not harness:
            level = self.board.pico.gpio.driven[self.board.pins["SOLVED"]]
            return Wires(None, int(bool(level))) if self.board.settings.relay else None
        before = None
        while before != harness.edges:
            before = harness.edges
            self.board.wait(_QUIET_MS)
        return Wires(harness.pulses, int(harness.levels["SOLVED"]))

    def status(self) -> dict[str, str]:
        if not self.board.pico.powered:
            return silent_status(OFF)
        if self._questioner and (latest := self._questioner.status) and not self.board.crash():
            return latest | {"led": self.board.led()}
        with self.board.clock.unnoticed():
            return self.client.ask("status") | {"led": self.board.led()}

    def segments(self) -> dict[str, list[int]]:
        return self.board.segments()

    def tune(self) -> str:
        return self._ear.tune

    def _require_display(self, role: str) -> None:
        if role not in self.board.chips:
            address = self.board.wirings[role].address
            raise Unsupported(f"the {self.build} build has no display at {address:#x}")
