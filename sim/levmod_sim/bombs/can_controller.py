"""A small ktane-hw controller in virtual time.

Its timings are those of ktane-hw's config.py, and it talks through the plug-in's own link code.
"""

import secrets
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import can

from levmod.core.edgework import Edgework
from levmod.core.shorthand import read_edgework
from levmod_device.errors import DeviceError
from levmod_sim.board import Board
from levmod_sim.bombs import shipped
from levmod_sim.can_bridge import STEP_MS, CanBridge

if TYPE_CHECKING:
    import levenshtein_link

    link = levenshtein_link
else:
    link = shipped.load("ktane-hw/levenshtein_link.py")

FROM_MODULE = 1 << 28
RESET, ANNOUNCE, PING = 0x00, 0x01, 0x03
LAUNCH, START_TIMER, EXPLODE, DEFUSE, STRIKE, SOLVE = range(0x10, 0x16)
ERRORS = range(0x20, 0x24)

_RESET_MS = 600
_ANSWER_MS = 1000
_PING_AFTER_MS = 990
_CHECK_MS = round(link.CHECK_S * 1000)


def casing(edgework: Edgework) -> Any:
    """Our edgework in the shape of ktane-hw's."""
    return SimpleNamespace(
        serial_number=edgework.serial,
        batteries=lambda: edgework.batteries,
        battery_holders=edgework.holders or 0,
        indicators=[
            SimpleNamespace(name=SimpleNamespace(name=label), lit=lit, present=True)
            for label, lit in edgework.indicators
        ],
        port_plates=[
            SimpleNamespace(ports=[SimpleNamespace(name=port) for port in plate])
            for plate in edgework.plates
        ],
    )


class Slot:
    """What the controller knows of a module that has announced itself."""

    def __init__(self, address: int, now: float) -> None:
        self.address = address
        self.game = link.Game()
        self.heard_at = now
        self.pinged_at: float | None = None
        self.pings = 0


class SimulatedBomb:
    """Pings and the clock keep coming whenever one of its boards waits."""

    def __init__(self, boards: Sequence[Board], edgework: str = "2B 1H // KT4NE8") -> None:
        channel = secrets.token_hex()
        self._buses = [can.Bus(channel, "virtual") for _ in range(len(boards) + 1)]
        self.bus = self._buses[-1]
        self.bridges = [CanBridge(b, bus) for b, bus in zip(boards, self._buses, strict=False)]
        for board in boards:
            board.pass_time = self.wait
        self.edgework = casing(read_edgework(edgework))
        self.time_limit = 300
        self.strike_limit = 3
        self.sleep: Callable[[float], None] = self.wait  # How the steps of a start pass time.
        self.log: list[can.Message] = []
        self.ms = 0.0
        self._check_at = 0.0
        self._forget()

    def close(self) -> None:
        for bridge in self.bridges:
            bridge.board.pass_time = bridge.board.pico.run
        for bus in self._buses:
            bus.shutdown()

    def detect(self) -> None:
        self._forget()
        for bridge in self.bridges:
            bridge.card.enabled = False
        self.send(RESET)
        self.sleep(_RESET_MS)
        cards = [bridge.card for bridge in self.bridges if bridge.card.ready]
        for card in cards:
            self._detecting = card.enabled = True
            try:
                self._await(lambda: not self._detecting, "a module did not announce in time")
            finally:
                card.enabled = False
        for card in cards:
            card.enabled = True  # As the plug-in does, so that a module can rejoin.

    def launch(self) -> None:
        for slot in self.slots:
            slot.game.offer(self.edgework)
        self._await(lambda: all(s.game.loaded for s in self.slots), "no edgework taken", 30_000)
        self.send(LAUNCH)
        self.sleep(10)

    def start_timer(self) -> None:
        self.phase = link.RUNNING
        self.send(START_TIMER)
        self.sleep(100)

    def strike(self) -> None:
        """Of any module."""
        self.strikes += 1
        if self.strikes >= self.strike_limit:
            self._end(link.EXPLODED, EXPLODE)

    def send(self, number: int, data: bytes = b"") -> None:
        self._post(can.Message(arbitration_id=number, data=data))

    def wait(self, ms: float) -> None:
        while ms > 0:
            step = min(ms, STEP_MS)
            ms -= step
            self.ms += step
            for bridge in self.bridges:
                bridge.run(step)
            while (message := self.bus.recv(0)) is not None:
                self._post(message)
            self.work(step)

    def deliver(self, message: can.Message) -> None:
        if message.arbitration_id & FROM_MODULE:
            self._receive(message.arbitration_id ^ FROM_MODULE, bytes(message.data))
        else:
            self.bus.send(message)

    def work(self, ms: float) -> None:
        if self.phase == link.RUNNING:
            self.seconds -= ms / 1000
            if self.seconds <= 0:
                self._end(link.EXPLODED, EXPLODE)
        if self.ms >= self._check_at:
            self._check_at = self.ms + _CHECK_MS
            for slot in self.slots:
                self._check(slot)

    def _forget(self) -> None:
        self.slots: list[Slot] = []
        self.phase = link.WAITING
        self.strikes = 0
        self.seconds = float(self.time_limit)
        self._detecting = False

    def _await(self, done: Callable[[], bool], failure: str, ms: int = _ANSWER_MS) -> None:
        deadline = self.ms + ms
        while not done():
            if self.ms > deadline:
                raise DeviceError(failure)
            self.sleep(STEP_MS)

    def _post(self, message: can.Message) -> None:
        self.log.append(message)
        self.deliver(message)

    def _check(self, slot: Slot) -> None:
        if data := slot.game.due(self.ms / 1000, self.phase, self.seconds, self.strikes):
            self.send(slot.address | link.BOMB, data)
        # Like the real one, it never pings again once a ping has gone unanswered.
        if slot.pinged_at is None and self.ms > slot.heard_at + _PING_AFTER_MS:
            slot.pinged_at = self.ms
            slot.pings += 1
            self.send(slot.address | PING, bytes([slot.pings & 0xFF]))

    def _receive(self, number: int, data: bytes) -> None:
        address, kind = number & ~0x3F, number & 0x3F
        if kind == ANNOUNCE and self._detecting:
            self._detecting = False
            self.slots.append(Slot(address, self.ms))
        for slot in self.slots:
            if slot.address != address:
                continue
            slot.heard_at = self.ms
            if kind == PING and data == bytes([slot.pings & 0xFF]):
                slot.pinged_at = None
            elif kind == link.STATUS:
                if piece := slot.game.take(data):
                    self.send(address | link.EDGEWORK, piece)
                self._count(slot)

    def _count(self, slot: Slot) -> None:
        while self.phase == link.RUNNING and (event := slot.game.next_event()):
            if event == link.STRIKE:
                self.strike()
            if self.phase == link.RUNNING:
                self.send(slot.address | (STRIKE if event == link.STRIKE else SOLVE))
            if all(other.game.solved for other in self.slots):
                self._end(link.DEFUSED, DEFUSE)

    def _end(self, phase: int, broadcast: int) -> None:
        self.phase = phase
        self.send(broadcast)
