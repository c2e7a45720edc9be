"""Puts a simulated board's CAN chip on a python-can bus, virtual or real."""

import can

from levmod.core.problem import Problem, quote
from levmod_device.errors import DeviceError
from levmod_sim.board import Board
from levmod_sim.parts.mcp2515 import Frame

BIT_RATE = 100_000  # The bomb's. It is stated apart from the firmware's, so that they can differ.
STEP_MS = 1
_MODULE_TYPE = 64

# The controller starts on its slots 0.6 s after a Reset, and gives each 1 s to answer.
_LAST_SLOT_MS = 1100
_NEVER = float("inf")


def open_bus(name: str) -> can.BusABC:
    interface, _, channel = name.strip().partition(":")
    if interface.lower() not in can.VALID_INTERFACES or not channel:
        raise Problem(
            f"{quote(name)} is not a python-can interface and channel, such as socketcan:can0"
        )
    try:
        return can.Bus(channel, interface.lower(), ignore_config=True, bitrate=BIT_RATE)
    except Exception as error:  # Each adapter's library has errors of its own.
        raise DeviceError(f"cannot open the CAN bus {quote(name)}: {error}") from error


def _duration_ms(frame: Frame) -> float:
    """With the gap after it and without stuff bits, which is the fastest that frames can come."""
    return ((67 if frame.extended else 47) + 8 * len(frame.data)) * 1000 / BIT_RATE


class CanBridge:
    """From now on frames flow whenever the board waits, one at a time and at a wire's pace.

    While `connected` is false the pair is cut: nothing arrives and nothing is acknowledged.
    """

    def __init__(self, board: Board, bus: can.BusABC) -> None:
        assert board.can, "the board's LINK gives it no CAN chip"
        self.board = board
        self.card = board.can
        self.connected = True
        self._bus = bus
        self._busy_ms = 0.0  # Until the wire is free for the next frame.
        board.pass_time = self.run

    def run(self, ms: float) -> None:
        while ms > 0:
            step = min(ms, self._busy_ms or STEP_MS, STEP_MS)
            self.board.pico.run(step)
            ms -= step
            self._busy_ms = max(0, self._busy_ms - step)
            try:
                if not self._busy_ms and (frame := self._carry()):
                    self._busy_ms = _duration_ms(frame)
            except can.CanError as error:
                raise DeviceError(f"the CAN bus failed: {error}") from error

    def heard(self, frame: Frame) -> None:
        self.card.chip.hear(frame, BIT_RATE)

    def _carry(self) -> Frame | None:
        """Move one frame. The controller's have the lower IDs, so they go first."""
        while (message := self._bus.recv(0)) is not None:
            if self.connected and not (message.is_error_frame or message.is_fd):
                data = bytes(message.data[:8])
                frame = Frame(
                    message.arbitration_id, data, message.is_extended_id, message.is_remote_frame
                )
                self.heard(frame)
                return frame
        spoken = self.card.chip.speak(BIT_RATE, self.connected)
        if spoken:
            self._bus.send(
                can.Message(
                    arbitration_id=spoken.id,
                    data=spoken.data,
                    is_extended_id=spoken.extended,
                    is_remote_frame=spoken.remote,
                )
            )
        return spoken


class LoneBridge(CanBridge):
    """For a bus with no READY and ENABLE wires. ENABLE falls when the last slot's would.

    It also falls for a module that the plug-in is already talking to, which must have restarted.
    """

    _enable_at = _NEVER

    def heard(self, frame: Frame) -> None:
        super().heard(frame)
        if frame == Frame(0, b"", True, False):  # Reset, to all.
            self._enable_at = self.board.ms + _LAST_SLOT_MS
            self.card.enabled = False
        elif self._enable_at == _NEVER and self.card.ready and self._is_for_the_module(frame):
            self._enable_at = self.board.ms

    def _is_for_the_module(self, frame: Frame) -> bool:
        return bool(frame.id >> 6 == _MODULE_TYPE << 10 | self.board.settings.can_serial)

    def _carry(self) -> Frame | None:
        if self.board.ms >= self._enable_at:
            self.card.enabled = self.card.ready
            if not self.card.ready:
                self._enable_at = _NEVER
        return super()._carry()
