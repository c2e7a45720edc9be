import re
import runpy
from itertools import count
from pathlib import Path
from random import Random

import pytest

from levmod_device.link.client import Client, Refusal

EXAMPLE = runpy.run_path(str(Path(__file__).parents[3] / "controllers/uart/controller.py"))
EDGEWORK = "2B 1H // KT4NE8"


class UartWire:
    """Sends the client's lines checked, and gives it those that come back without their checks."""

    def __init__(self, board):
        self.board = board
        self.numbers = count(1)
        self.partial = b""

    def write(self, line):
        text = EXAMPLE["seal"](b"%s id=%d" % (line.strip(), next(self.numbers)))
        self.board.pico.uart.host_write(bytes(byte | 0x80 for byte in text) + b"\n")

    def read(self):
        self.board.wait(1)
        whole, end, self.partial = (self.partial + self.board.pico.uart.host_read()).rpartition(
            b"\n"
        )
        return re.sub(rb"( id=\d+)? crc=\w+", b"", whole + end)

    def ms(self):
        return self.board.ms


@pytest.fixture
def board(make_board):
    board = make_board(LINK="uart", WORDS="SITTING KITTEN")
    board.bomb = Client(UartWire(board))
    return board


def arm(board, number=1):
    board.bomb.ask(f"set EDGEWORK {EDGEWORK}")
    board.bomb.ask(f"start {number}")
    board.wait(30)


def test_nothing_but_the_controller_starts_a_round(board):
    board.tap("START")
    with pytest.raises(Refusal, match="the bomb runs the rounds"):
        board.ask("start")
    with pytest.raises(Refusal, match="EDGEWORK"):
        board.bomb.ask("start 1")
    assert (board.state, board.rows) == ("ready", ("LEVENSHT", "WAITING"))


def test_set_up_strike_solve_reset_and_explosion(board):
    arm(board)
    board.bomb.ask("bomb 83 2")
    board.tap("INFO")
    assert board.rows == ("TIME", "1.23")
    board.tap("SUB SUB")
    board.bomb.ask("bomb 80 4")
    board.hold("START", 2100)
    board.tap("INFO INFO")
    assert (board.state, board.rows) == ("playing", ("STRIKES", "4"))
    board.tap("6 SUB")
    for n, kind in enumerate(["strike", "strike", "solve"], 1):
        board.bomb.listen(50)
        assert board.bomb.events[-1] == (kind, {"round": "1", "n": str(n)})
        board.bomb.ask(f"ack 1 {n}")
    board.bomb.events.clear()
    board.bomb.listen(1000)
    assert (list(board.bomb.events), board.led()) == ([], "green")
    board.bomb.ask("reset")
    assert (board.state, board.led()) == ("ready", "off")
    arm(board, 2)
    board.bomb.ask("explode 2")
    board.wait(30)
    assert board.read() == {"top": "BOOM", "bottom": "ANSWER", "entry": "6"}
    assert board.pico.uart.blocked_ns == 0


def test_repeated_and_late_lines_change_nothing(board):
    arm(board, 7)
    board.tap("SUB 4")
    for line in ["start 7", "explode 6", "ack 6 1", "ack 7 2"]:
        board.bomb.ask(line)
    with pytest.raises(Refusal, match="round 6 is past"):
        board.bomb.ask("start 6")
    board.bomb.events.clear()
    board.bomb.listen(600)
    assert (board.state, board.entry) == ("playing", "4")
    assert len(board.bomb.events) >= 2
    assert all(event == ("strike", {"round": "7", "n": "1"}) for event in board.bomb.events)


def test_players_cannot_change_what_the_controller_set_up(board):
    board.tap("PAGE 1")
    arm(board)
    assert board.rows == ("SITTING", "KITTEN")


def test_a_lost_controller_shows_and_its_return_clears(board):
    board.wait(10_000)
    assert board.rows[1] == "WAITING"
    arm(board)
    board.wait(3200)
    assert board.rows == ("NO", "LINK")
    board.bomb.ask("bomb - 0")
    board.wait(50)
    assert (board.rows, board.led()) == (("SITTING", "KITTEN"), "off")


@pytest.mark.soak
def test_rubbish_never_strikes_solves_or_crashes(board, rubbish, soak):
    arm(board)
    board.tap("6")
    said = b"\n"
    for line in rubbish(soak(1500, 10_000)):
        board.pico.uart.host_write(line + b"\n")
        board.wait(2 + len(line) / 8)
        said += board.pico.uart.host_read()
    assert b"\nerror" in said
    assert b"\nevent" not in said
    board.wait(1000)
    assert (board.state, board.strikes, board.entry, board.pico.runs) == ("playing", 0, "6", 1)


class Cable:
    """What the example takes for a pyserial port. It loses, doubles and delays whole lines."""

    def __init__(self, board, keys, noise, seed):
        self.board, self.keys, self.noise, self.rng = board, keys.split(), noise, Random(seed)
        self.partial, self.late = b"", []

    def copies(self):
        return self.rng.choice([0, 2]) if self.rng.random() < self.noise else 1

    def write(self, line):
        self.board.pico.uart.host_write(line * self.copies())

    def read(self, count):
        self.board.wait(20)
        if self.keys and self.board.rows[0] == "SITTING" and self.rng.random() < 0.2:
            self.board.tap(self.keys.pop(0))
        *lines, self.partial = (self.partial + self.board.pico.uart.host_read()).split(b"\n")
        for line in lines:
            for _ in range(self.copies()):
                delay = self.rng.uniform(0, 900) if self.rng.random() < self.noise else 0
                self.late.append((self.board.ms + delay, line + b"\n"))
        due = [line for at, line in self.late if at <= self.board.ms]
        self.late = [(at, line) for at, line in self.late if at > self.board.ms]
        return b"".join(due)


@pytest.mark.parametrize(("noise", "seed"), [(0, 0), *((0.3, seed) for seed in range(6))])
@pytest.mark.parametrize(
    ("keys", "seconds", "verdict", "state"),
    [
        ("5 SUB SUB 6 SUB", 300, "defused with 2 strikes", "solved"),
        ("SUB SUB SUB", 300, "exploded with 3 strikes", "exploded"),
        ("SUB", 8, "exploded with 1 strikes", "exploded"),
    ],
)
def test_the_example_counts_each_event_once(board, keys, seconds, verdict, state, noise, seed):
    cable = Cable(board, keys, noise, seed)
    assert EXAMPLE["run_bomb"](cable, EDGEWORK, seconds, clock=lambda: board.ms / 1000) == verdict
    assert board.state == state


def test_a_setting_saved_in_one_game_does_not_undo_the_next_ones_edgework(board):
    arm(board)
    board.pico.save("settings.toml", b'LINK=uart\nWORDS="SITTING KITTEN"\nEDGEWORK="9B AB1CE2"')
    cable = Cable(board, "", 0, 0)
    read = cable.read

    def read_and_answer(count):
        if board.pico.runs == 2 and board.rows[0] == "SITTING" and board.entry == "":
            board.tap("6 SUB")
        return read(count)

    cable.read = read_and_answer
    verdict = EXAMPLE["run_bomb"](cable, EDGEWORK, clock=lambda: board.ms / 1000)
    assert verdict == "defused with 0 strikes"


def test_a_deal_without_a_key_is_followed_by_a_collection(board):
    board.tap("5")
    collections = []
    board.pico.collect = lambda: collections.append(board.ms)
    arm(board)
    board.wait(100)
    assert (board.state, len(collections)) == ("playing", 1)
