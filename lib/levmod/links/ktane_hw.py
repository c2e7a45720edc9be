"""A module on the CAN bus of ktane-hw (its bus protocol 1.0-alpha9). See docs/ktane-hw.md.

Our own messages state totals and name their round, so a repeated or late one changes nothing, and
the next one makes up for one that was lost.
"""

import struct

from micropython import const

from levmod.core.options import MAX_SECONDS, MAX_STRIKES
from levmod.core.problem import Problem
from levmod.core.round import PLAYING, SOLVE, SOLVED, STRIKE
from levmod.link import Link
from levmod.links.can_chip import CanChip
from levmod.links.ktane_hw_edgework import read_bombs_edgework
from levmod.parts import gpio
from levmod.pins import WIRINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.edgework import Edgework
    from levmod.module import Module

# With const(), a name that starts with an underscore takes no room on the board.
_MODULE_TYPE = const(64)
_FROM_MODULE = const(1 << 28)
_MESSAGE_BITS = const(0x3F)

_RESET = const(0x00)
_ANNOUNCE = const(0x01)
_PING = const(0x03)
_LAUNCH = const(0x10)
_START_TIMER = const(0x11)  # Explode comes between these two.
_DEFUSE = const(0x13)
_STRIKE = const(0x14)
_SOLVE = const(0x15)
_RECOVERABLE_ERROR = const(0x20)
_RECOVERED_ERROR = const(0x21)
_MAJOR_ERROR = const(0x23)
_BOMB = const(0x30)
_EDGEWORK = const(0x31)

_INVALID_MESSAGE = const(0)
_HARDWARE_ERROR = const(1)
_CANNOT_DEAL = const(16)

# The bomb's phases. We keep the furthest that we have heard of.
_WAITING = const(0)
_LOADING = const(1)
_RUNNING = const(2)
_EXPLODED = const(3)
_DEFUSED = const(4)

_MOST_PIECES = const(100)
_FRAMES_A_PASS = const(3)
_SILENCE_MS = const(3000)
_SECOND_MS = const(1000)
_BURST_MS = const(8)  # Frames come in bursts, and the chip can keep only two during a collection.
_HELLO = b"\x01\x00\x01\x00\x01"  # Hardware 1.0, messages 1.0, nothing left to initialise.
_NO_ROUND = "levmod: no round can be dealt for this bomb:"


class KtaneLink(Link):
    def __init__(self, module: "Module") -> None:
        self._module = module
        settings = module.settings
        self._address = _MODULE_TYPE << 16 | settings.can_serial << 6
        mask = 2 * _FROM_MODULE - 1 - _MESSAGE_BITS
        self._chip = CanChip(settings.pins, settings.can_crystal, (0, self._address), mask)
        # READY comes last: a slot that shows it and then fails to announce stops the whole bomb.
        self._enable = gpio.pulled_up(settings.pins["ENABLE"])
        self._ready = gpio.output(settings.pins["READY"])
        self._silent_ms: int | None = None
        self._chores_ms = self._burst_ms = 0
        self._may_complain = True
        self._heard = False
        self._past_tags: list[int] = []
        self._enter_reset_mode()

    def poll(self, ms: int) -> None:
        if self._silent_ms is not None:
            self._silent_ms = min(self._silent_ms + ms, _SILENCE_MS)
        self._burst_ms = max(0, self._burst_ms - ms)
        for _ in range(_FRAMES_A_PASS):
            frame = self._chip.receive()
            if not frame:
                break
            self._module.post(self._take_frame, frame)
            self._burst_ms = _BURST_MS
        self.busy = self._burst_ms > 0
        if not self._announced:
            self._await_enable()
        self.lost = self._silent_ms == _SILENCE_MS
        self._chores_ms += ms
        if self._chores_ms >= _SECOND_MS:
            self._do_chores()
        self._chip.flush()

    def notify(self, event: str) -> None:
        if event in (STRIKE, SOLVE):
            self._send_status()

    def _enter_reset_mode(self) -> None:
        self._announced = self._launched = self._faulty = False
        self._low_passes = 0
        self._begin(0)
        self._ready.value = True

    def _begin(self, tag: int) -> None:
        self._tag = tag
        self._phase = _WAITING
        self._text = b""
        self._edgework: Edgework | None = None
        self._pieces = 0
        self._loaded = self._dealt = self._refused = False
        self._counted_before = 0
        self._figures: tuple[int | None, int] = (None, 0)  # The bomb's seconds and strikes.

    def _await_enable(self) -> None:
        # An announcement out of turn stops the bomb, and two passes can meet two separate blips.
        self._low_passes = 0 if self._enable.value else self._low_passes + 1
        if self._low_passes == 3:
            self._ready.value = False
            self._announced = True
            self._silent_ms = 0
            self._send(_ANNOUNCE, _HELLO)

    def _take_frame(self, frame: tuple[int, bytes]) -> None:
        number, data = frame
        self._hear(number & _MESSAGE_BITS, number > _MESSAGE_BITS, data)
        needs_round = self._phase in (_RUNNING, _DEFUSED) and not (self._dealt or self._refused)
        if needs_round and self._loaded:
            self._deal()

    def _hear(self, message: int, to_us: bool, data: bytes) -> None:
        self._heard = True
        health = self._module.health
        if health.problem and health.problem.subject == "CAN_CRYSTAL":
            health.report(None)
        if message == _RESET and not data:
            self._reset()
        elif not self._announced:
            # A bomb that is running without us is shown as a lost link.
            self._silent_ms = self._silent_ms or 0
        elif (self._obey if to_us else self._follow)(message, data):
            self._silent_ms = 0
        elif self._may_complain:
            self._may_complain = False
            self._send(_RECOVERED_ERROR, bytes([_INVALID_MESSAGE, message]))

    def _reset(self) -> None:
        self._chip.abort()
        self._module.reset()
        if self._tag:
            self._past_tags = self._past_tags[-7:] + [self._tag]
        self._silent_ms = 0
        self._enter_reset_mode()

    def _follow(self, message: int, data: bytes) -> bool:
        """Take a broadcast, and say whether it was valid."""
        if data:
            return False
        if message == _LAUNCH and not self._launched:
            self._launched = True
        elif self._launched and _START_TIMER <= message <= _DEFUSE:
            self._advance(message - _START_TIMER + _RUNNING)
        else:
            return False
        return True

    def _obey(self, message: int, data: bytes) -> bool:
        """Take a message to this module, and say whether it was valid."""
        if message == _PING and len(data) <= 1:
            self._send(_PING, data)
        elif message == _BOMB and len(data) == 8 and data[2] <= _DEFUSED:
            self._take_bomb(*struct.unpack("<HBBHH", data))
        elif message == _EDGEWORK and len(data) == 8:
            if data[0] | data[1] << 8 == self._tag != 0 and data[2] == self._pieces:
                self._take_piece(data[3:])
        else:
            # These two only echo our own verdict, which the LED has shown already.
            return message in (_STRIKE, _SOLVE) and self._launched and not data
        return True

    def _take_bomb(self, tag: int, phase: int, strikes: int, seconds: int, counted: int) -> None:
        if not tag or tag in self._past_tags or (self._dealt and tag != self._tag):
            return
        if tag != self._tag:
            self._begin(tag)
        if not self._dealt:
            # Not 0 if the module has restarted in mid-game. A solve is in the count too.
            self._counted_before = max(0, counted - (phase == _DEFUSED))
        self._advance(phase)
        uncounted = self._mistakes() - counted
        self._figures = min(seconds, MAX_SECONDS), min(strikes + max(0, uncounted), MAX_STRIKES)
        self._pass_on_figures()
        behind = uncounted + self._solved() > 0 or not self._loaded
        if phase == _LOADING or (phase in (_RUNNING, _DEFUSED) and behind):
            self._send_status()

    def _pass_on_figures(self) -> None:
        if self._dealt and self._module.state() == PLAYING:
            self._module.play.report(*self._figures)

    def _take_piece(self, piece: bytes) -> None:
        if not self._loaded:
            self._text += piece
            self._pieces += 1
            self._loaded = not piece[-1] or self._pieces == _MOST_PIECES
            self._send_status()
            if self._loaded:
                self._read_edgework()

    def _advance(self, phase: int) -> None:
        if self._phase < _EXPLODED:
            self._phase = max(self._phase, phase)
        self._launched = self._launched or self._phase >= _RUNNING
        if self._phase == _EXPLODED:
            self._module.play.explode()
        elif self._phase == _DEFUSED and self._module.state() == PLAYING:
            self._module.reset()

    def _read_edgework(self) -> None:
        text, self._text = self._text.rstrip(b"\0"), b""
        try:
            self._edgework = read_bombs_edgework(text.decode())
        except (Problem, UnicodeError) as cause:
            print(_NO_ROUND, cause)

    def _deal(self) -> None:
        module = self._module
        if self._edgework:
            try:
                if self._phase == _DEFUSED:  # The bomb counted our solve before a restart.
                    module.reset()
                    module.play.reset(SOLVED)
                    module.health.forget_hang()
                else:
                    module.start(self._edgework)
                self._dealt = True
                self._pass_on_figures()
                return
            except Problem as cause:
                print(_NO_ROUND, cause)
        self._refused = True
        self._send(_MAJOR_ERROR, bytes([_CANNOT_DEAL]))

    def _mistakes(self) -> int:
        return min(
            self._counted_before + (self._module.play.mistakes() if self._dealt else 0), 0xFFFE
        )

    def _solved(self) -> bool:
        return self._dealt and self._module.state() == SOLVED

    def _send_status(self) -> None:
        if self._tag:
            stage = self._loaded + self._solved()
            status = struct.pack("<HBBH", self._tag, stage, self._pieces, self._mistakes())
            self._send(_BOMB, status)

    def _do_chores(self) -> None:
        self._chores_ms = 0
        self._may_complain = True
        if self.lost or not self._announced:
            self._chip.revive()
        if self.lost and not self._heard and self._chip.garbled():
            self._chip.abort()  # Each try at the wrong speed spoils another module's frame.
            if not self._module.health.problem:
                cause = "the bus is garbled; check this setting, CAN_H and CAN_L"
                self._module.health.report(Problem(cause, "CAN_CRYSTAL"))
        missing = self._module.displays.missing
        if self._announced and bool(missing) != self._faulty and not self._chip.outbox:
            self._faulty = bool(missing)
            kind = _RECOVERABLE_ERROR if missing else _RECOVERED_ERROR
            addresses = [WIRINGS[role].address for role in missing]
            self._send(kind, bytes([_HARDWARE_ERROR] + addresses))

    def _send(self, message: int, data: bytes) -> None:
        self._chip.send(_FROM_MODULE | self._address | message, data)


connect = KtaneLink
