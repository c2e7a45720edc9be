"""A simulated module behind the page: it runs in real time, and can be mistreated."""

import time
from collections import deque
from contextlib import suppress

from levmod.core.keys import KEYS
from levmod_device import segments
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_sim.board import Board
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.endpoint import Pacer
from levmod_sim.pico import tracebacks
from levmod_sim.pico.clock import MS
from levmod_sim.pico.errors import ElectricalError
from levmod_sim.pico.i2c import Transfer
from levmod_sim.target import SimulatedWire
from levmod_sim.trace.vcd import History
from levmod_tools.games.debrief import illustrated
from levmod_tools.rigs import naming_harm
from levmod_web.portable.module import Playable, View, face, silence
from levmod_web.portable.spectator import Spectator

_FRAME_S = 0.015
_STATUS_MS = 60
_METER_MS = 250
_SILENT_MS = 1500  # Longer than the stall that a stuck bus causes.
_LINES_SHOWN = 12
_TONES_SENT = 16
# By the top four bits of the first byte written.
_COMMANDS = {0x0: "RAM", 0x2: "oscillator", 0x8: "display on", 0xE: "brightness"}


class SimulatedModule(Playable):
    """Use it from one thread only, because the firmware's greenlet belongs to that thread."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.history = History(board)
        self.bomb = stand_in_for(board)  # The bigger bomb, if the settings choose a link.
        self._roles = {segments.key(role): role for role in board.chips}
        self._jammed = False
        self._counts: deque[tuple[float, int]] = deque([(0, 0)], maxlen=1 + 1000 // _METER_MS)
        self._meters: View = {}

    def open(self) -> None:
        with naming_harm():
            self._board.boot()
        self._forget()
        self._game = self._look()
        self._pacer = Pacer(self._board)

    def _forget(self) -> None:
        """Start afresh with the link, as after any change of power."""
        self._board.pico.usb.host_read()
        self._client = Client(SimulatedWire(self._board))
        self._spectator: Spectator | None = None
        self._harm = ""
        self._game = silence("starting" if self._board.pico.powered else "off")
        self._passes = 0
        self._looked_at = self._heard_at = self._board.ms

    def close(self) -> None:
        if self.bomb:
            self.bomb.close()
        self._board.close()

    def ms(self) -> float:
        return self._board.ms

    def contact(self, key: str, closed: bool) -> None:
        keypad = self._board.keypad
        (keypad.press if closed else keypad.release)(key)

    def act(self, action: str, target: str, on: bool) -> None:
        board, role = self._board, self._roles.get(target)
        if action == "power" and on != board.pico.powered:
            (board.power_on if on else board.power_off)()
            self._forget()
        elif action == "plug" and role:
            (board.plug if on else board.unplug)(role)
        elif action == "dip" and role:
            board.dip(role)
        elif action == "stick" and target in KEYS:
            board.keypad.stick(target, on)
        elif action == "jam":
            self._jammed = on
            board.pico.i2c.jam(float("inf") if on else 0)
        elif self._spectator:
            with suppress(DeviceError):
                self._spectator.act(action, target)

    def ask(self, command: str) -> dict[str, str]:
        """Over the link. It raises DeviceError unless the board answers `ok`."""
        if not self._spectator:
            raise DeviceError("the board is not answering")
        return self._client.ask(command)

    def step(self) -> View:
        time.sleep(_FRAME_S)
        board = self._board
        try:
            self._pacer.catch_up()
            if board.ms - self._looked_at >= _STATUS_MS:
                self._looked_at = board.ms
                self._game = self._look()
        except ElectricalError as error:
            self._harm = tracebacks.summary(tracebacks.lines(error))
        if board.ms - self._counts[-1][0] >= _METER_MS:
            self._meters = self._read_meters()
        duties = {role: chip.duty for role, chip in board.chips.items()}
        return (
            self._game
            | face(board.segments(), duties)
            | {
                "led": board.led(),
                "tones": board.tones()[-_TONES_SENT:],
                "bench": self._switches(),
                "meters": self._meters,
            }
        )

    def _look(self) -> View:
        pico = self._board.pico
        if not pico.powered:
            return silence("off")
        if crash := self._board.crash() or self._harm:
            return silence("crashed", crash)
        # Waiting for an answer runs the board's clock, so only ask a loop that is turning.
        turning = pico.passes not in (0, self._passes)
        self._passes = pico.passes
        if turning:
            with suppress(DeviceError):
                self._spectator = self._spectator or Spectator(self._client, illustrated)
                self._heard_at = self._board.ms
                return self._spectator.look()
        if self._board.ms - self._heard_at < _SILENT_MS:
            return self._game
        self._spectator = None
        return silence("starting")

    def _switches(self) -> View:
        board = self._board
        return {
            "power": board.pico.powered,
            "jam": self._jammed,
            "stuck": sorted(board.keypad.stuck),
            "chips": [
                {
                    "address": name,
                    "place": board.wirings[role].place,
                    "in": role not in board.unplugged,
                }
                for name, role in self._roles.items()
            ],
        }

    def _read_meters(self) -> View:
        board, bus = self._board, self._board.pico.i2c
        self._counts.append((board.ms, bus.byte_count))
        since, count = self._counts[0]
        return {
            "milliamps": round(board.milliamps()),
            "rate": round((bus.byte_count - count) * 1000 / (board.ms - since)),
            "stalls": bus.stalls,
            "traffic": [_describe(transfer) for transfer in list(bus.log)[-_LINES_SHOWN:]],
            "console": list(board.pico.console)[-_LINES_SHOWN:],
        }


def _describe(transfer: Transfer) -> list[str]:
    """When, to whom, what it means, and the bytes."""
    if not transfer.acknowledged:
        meaning = "no answer"
    elif transfer.read or not transfer.data:
        meaning = "read" if transfer.read else "probe"
    else:
        meaning = _COMMANDS.get(transfer.data[0] >> 4, "write")
    seconds = transfer.at_ns / MS / 1000
    return [f"{seconds:.3f}", f"{transfer.address:#x}", meaning, transfer.data.hex(" ")]
