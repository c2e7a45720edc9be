"""Plays whole rounds on a WasmBoard, as a player and each kind of bomb would."""

import struct

from levmod import pins
from levmod_sim.parts.mcp2515 import Frame

EDGEWORK = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"
KITTEN = {"WORDS": "SITTING KITTEN", "EDGEWORK": EDGEWORK}


def type_in(board, *numbers):
    for stage, number in enumerate(numbers):
        if stage:
            board.wait(1600)
        board.tap(" ".join([*str(number), "SUB"]))


def run_selftest(board, keys):
    """Press these keys when it asks for the first, say yes, and return all that it says."""
    deadline = board.ms + 30_000
    while board.read()[0] != "KEY":
        assert board.ms < deadline, "the self-test never asked for a key"
        board.wait(500)
    board.tap(" ".join(keys))
    board.tap(keys[0])
    board.usb.listen(200)
    board.tap("1")
    return list(board.usb.log)


class Alone:
    """The subclasses play a bomb's part."""

    def __init__(self, board):
        self.board = board

    def play_round(self, answers=(18,)):
        """A strike, some INFO pages and a solve. Return the strikes and solve that were told."""
        self.begin()
        self.board.tap("SUB INFO INFO INFO PAGE")
        type_in(self.board, *answers)
        verdict = self.verdict()
        self.end()
        return verdict

    def begin(self):
        self.board.tap("START")

    def verdict(self):
        return int(self.board.usb.ask("status")["strikes"]), self.board.high("GREEN")

    def end(self):
        """Back to the ready screen."""
        self.board.usb.ask("reset")


class WiredBomb(Alone):
    def begin(self):
        self.board.rises.clear()
        self.board.grounded.add("ARM")
        self.board.wait(300)

    def verdict(self):
        return self.board.rises[pins.PINS["STRIKE"]], self.board.high("SOLVED")

    def end(self):
        self.board.grounded.remove("ARM")
        self.board.wait(300)


class UartBomb(Alone):
    def begin(self):
        self.board.uart.ask(f"set EDGEWORK {EDGEWORK}")
        self._round = self.board.uart.ask("start")["round"]
        self.board.uart.ask("bomb 300 0")

    def verdict(self):
        uart = self.board.uart
        for event in (1, 2):
            uart.ask(f"ack {self._round} {event}")
            uart.listen(50)
        events = {fields["n"]: name for name, fields in uart.events}
        uart.events.clear()
        return list(events.values()).count("strike"), "solve" in events.values()

    def end(self):
        self.board.uart.ask("reset")


class CanBomb(Alone):
    """The frames of docs/ktane-hw.md."""

    BIT_RATE = 100_000
    MODULE = 64 << 16 | 1 << 6
    RESET, LAUNCH, BOMB, EDGEWORK = 0x00, 0x10, 0x30, 0x31
    _tag = 0

    def begin(self):
        self._tag += 1
        self.board.grounded.add("ENABLE")
        self.board.wait(50)
        self.board.grounded.remove("ENABLE")
        self._tell(self.LAUNCH)
        self._tell(self.MODULE | self.BOMB, struct.pack("<HBBHH", self._tag, 2, 0, 300, 0))
        text = f"PG3NA1 4 3 2 {EDGEWORK}".encode()
        for at in range(0, len(text) + 1, 5):
            piece = struct.pack("<HB5s", self._tag, at // 5, text[at : at + 5])
            self._tell(self.MODULE | self.EDGEWORK, piece)

    def verdict(self):
        _, stage, _, strikes = struct.unpack("<HBBH", self._gather()[-1].data)
        return strikes, stage == 2

    def end(self):
        self._tell(self.RESET)

    def _tell(self, number, data=b""):
        self.board.can.hear(Frame(number, data, True, False), self.BIT_RATE)
        self._gather()

    def _gather(self):
        frames = []
        self.board.wait(2 * self.board.pass_ms)
        while frame := self.board.can.speak(self.BIT_RATE):
            frames.append(frame)
            self.board.wait(2 * self.board.pass_ms)
        return frames


PLAYERS = {"none": Alone, "wires": WiredBomb, "uart": UartBomb, "ktane-hw": CanBomb}
