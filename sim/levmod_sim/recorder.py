"""Records a simulated or emulated board: its contacts, its faults, its links and its face."""

from levmod.core.problem import Problem
from levmod.links.checksum import CheckedLines
from levmod.settings import settings_file
from levmod_device import parts
from levmod_device.recording.notes import Notes
from levmod_device.recording.overhearing import Overhearer, tidied
from levmod_device.scenarios.targets import OFF
from levmod_device.settings_edit import values_in
from levmod_sim.board import Board

_LOOK_MS = 10


class Recorder:
    """Make it before the board boots. Its `notes` begin when that first boot is over.

    `seed` is the one that the board was made with.
    """

    def __init__(self, board: Board, seed: int) -> None:
        if board.can:
            raise Problem("a scenario has no steps for a CAN bus, so this LINK cannot be recorded")
        board.clock.longest_sleep = 0  # The replay keeps the true pace too.
        self.notes: Notes | None = None
        self._board = board
        self._seed = seed
        self._jammed = self._armed = False
        self._looked_at = 0.0
        self._from_bomb = CheckedLines()
        board.listeners.append(self._on_bench)

    def _begin(self) -> None:
        board, pico = self._board, self._board.pico
        self.notes = notes = Notes(lambda: board.ms)
        notes.seed, notes.asked = self._seed, []
        notes.settings = values_in(pico.drive.get(settings_file.NAME) or b"")
        if board.build != "full":
            notes.settings.setdefault("BUILD", board.build)
        if board.parts != parts.suiting(board.settings):
            notes.parts = dict(board.parts)
        board.keypad.on_move = lambda key, down: notes.did("down" if down else "up", key)
        overhearer = Overhearer(notes)
        pico.usb.on_host_write = overhearer.to_module
        pico.usb.on_host_read = overhearer.from_module
        pico.before_run.append(self._before_run)
        pico.i2c.listeners.append(lambda transfer: self._glance())
        pico.uart.listeners.append(self._on_uart)

    def _on_bench(self, verb: str, argument: str) -> None:
        if not self.notes:
            if verb == "booted":
                self._begin()
        elif verb == "rewire":
            self.notes.end("the parts were changed")
        elif verb == "closed":
            self._look()
            self.notes.end()
        elif verb != "booted":
            self.notes.did(verb, argument)

    def _before_run(self) -> None:
        """The bus and the ARM line may have been changed since the board last ran."""
        assert self.notes
        board = self._board
        jammed = board.pico.i2c.holds_low(board.pins["SDA"])
        if jammed != self._jammed:
            self._jammed = jammed
            self.notes.did("jam" if jammed else "unjam")
        controller = board.pico.gpio.outside.get(board.pins["ARM"])
        armed = controller is not None and controller() is False
        if armed != self._armed:
            self._armed = armed
            self.notes.did("arm" if armed else "disarm")
        self._glance()

    def _on_uart(self, name: str, end: int, byte: int, byte_ns: int) -> None:
        """The firmware's own reader picks out the commands that are whole and new."""
        assert self.notes
        if name == "RX":
            self._from_bomb.take(bytes([byte]))
            if line := self._from_bomb.next_line():
                self.notes.did("uart", tidied(line))

    def _glance(self) -> None:
        if self._board.ms - self._looked_at >= _LOOK_MS:
            self._look()

    def _look(self) -> None:
        assert self.notes
        board = self._board
        self._looked_at = board.ms
        self.notes.saw(board.read() | {"led": board.led()})
        if not board.pico.powered:
            self.notes.saw({"state": OFF, "strikes": "0"})
