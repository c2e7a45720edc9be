"""Checked lines on UART, and the example controller over a wire that damages bytes."""

import runpy
from pathlib import Path
from random import Random

import pytest
from checked import checked, sealed
from line_noise import damage

from levmod.links.checksum import CheckedLines
from levmod.links.lines import Lines
from levmod.links.uart import UartLink

ROOT = Path(__file__).parents[3]
EXAMPLE = runpy.run_path(str(ROOT / "controllers/uart/controller.py"))
EDGEWORK = "2B 1H // KT4NE8"  # With it, the answer is 6.
GAMES = [
    ("6 SUB", 300, "defused with 0 strikes", "solved"),
    ("5 SUB SUB 6 SUB", 300, "defused with 2 strikes", "solved"),
    ("SUB SUB SUB", 300, "exploded with 3 strikes", "exploded"),
    ("SUB", 2, "exploded with 1 strikes", "exploded"),
]


def single_faults(line):
    for at in range(len(line)):
        for byte in range(256):
            yield line[:at] + bytes([byte]) + line[at + 1 :]
            yield line[:at] + bytes([byte]) + line[at:]
        for end in range(at + 1, len(line) + 1):
            yield line[:at] + line[end:]


def commands_in(data, lines):
    """What a module that has only just started would take for commands."""
    lines.take(data + b"\n")
    found = {lines.next_line() for _ in range(data.count(b"\n") + data.count(b"\r") + 1)}
    words = [line.lower().split() for line in found if line and line.strip()]
    return {b" ".join(w) for w in words if hasattr(UartLink, "do_" + w[0].decode("latin-1"))}


@pytest.fixture
def board(make_board):
    return make_board(LINK="uart", WORDS="SITTING KITTEN")


def say(board, line):
    board.pico.uart.host_write(line)
    board.wait(60)
    return board.pico.uart.host_read().splitlines()


@pytest.fixture
def playing(board):
    say(board, checked(f"set EDGEWORK {EDGEWORK} id=1") + checked("start id=2"))
    return board


class Cable:
    """What the examples take for a pyserial port, with a player at the module."""

    def __init__(self, board, keys="", rate=0, seed=0):
        self.board, self.keys, self.rate, self.rng = board, keys.split(), rate, Random(seed)

    def write(self, data):
        self.board.pico.uart.host_write(damage(data, self.rate, self.rng))

    def read(self, count):
        self.board.wait(20)
        if self.keys and self.rng.random() < 0.5 and self.board.state == "playing":
            self.board.tap(self.keys.pop(0))
        return damage(self.board.pico.uart.host_read(), self.rate, self.rng)

    def clock(self):
        return self.board.ms / 1000

    def play(self, edgework=EDGEWORK, seconds=300, **options):
        return EXAMPLE["run_bomb"](self, edgework, seconds, clock=self.clock, **options)


def test_the_documented_exchange(board):
    page = (ROOT / "docs/bomb.md").read_text(encoding="utf-8")
    command, reply = checked("reset id=1"), sealed("ok reset id=1")
    assert say(board, command) == [reply]
    assert command.hex(" ").upper() in page
    assert reply.decode() in page


@pytest.mark.parametrize("command", ["reset", "start 7", "set words reset start"])
def test_no_single_fault_makes_another_command(command):
    passed = set()
    for line in single_faults(checked(command + " id=4")):
        passed |= commands_in(line, CheckedLines())
    assert passed == {command.encode()}


def test_a_checksum_in_plain_text_would_not_be_enough():
    line = sealed("start 7 id=4")
    assert any(b"start" in commands_in(fault, Lines()) for fault in single_faults(line))


@pytest.mark.parametrize("rate", [0.05, 0.3, 0.8])
def test_nor_does_heavy_damage(rate):
    rng, passed = Random(1), set()
    for _ in range(5000):
        passed |= commands_in(damage(checked("start 7 id=4"), rate, rng), CheckedLines())
    assert passed <= {b"start 7"}


def test_a_repeated_command_acts_once_and_gets_the_same_reply(playing):
    press, reply = checked("press 5 id=3"), [sealed("ok press id=3")]
    assert say(playing, press) == reply
    assert say(playing, press[:-3] + b"\n")[0].startswith(b"error")
    assert say(playing, press) == reply
    assert playing.entry == "5"
    say(playing, checked("press 5 id=4"))
    assert playing.entry == "55"


@pytest.mark.parametrize("command", ["display", "press 66", "nonsense"])
def test_late_replies_and_refusals_are_checked_too(board, command):
    (reply,) = say(board, checked(command + " id=9"))
    assert reply == sealed(reply.decode().partition(" id=9 ")[0] + " id=9")
    assert say(board, checked(command + " id=9")) == [reply]


@pytest.mark.parametrize("line", [b"press SUB", b"reset", b"set EDGEWORK 3B 1H // KT4NE8"])
def test_a_plain_line_does_nothing_and_is_told_why(playing, line):
    (reply,) = say(playing, line + b"\n")
    assert reply.startswith(b"error ") and b"checked lines" in reply
    assert (playing.state, playing.strikes) == ("playing", 0)


def test_events_are_checked_whatever_came_last(playing):
    playing.tap("SUB")
    say(playing, b"bomb 9 1\n")
    playing.wait(300)
    assert set(say(playing, b"")) == {sealed("event strike round=1 n=1")}


def test_after_a_restart_the_files_edgework_does_not_stand_in_for_the_bombs(make_board):
    board = make_board(LINK="uart", EDGEWORK="9B AB1CE2")
    say(board, checked("reset id=1") + checked(f"set EDGEWORK {EDGEWORK} id=2"))
    board.power_off()
    board.boot()
    assert b"has restarted" in say(board, checked("start id=3"))[0]
    say(board, checked("reset id=4") + checked("start id=5"))
    assert board.state == "playing"


def test_a_port_left_on_echo_falls_silent(board):
    assert say(board, say(board, checked("reset id=1"))[0] + b"\n") == []


@pytest.mark.soak
def test_games_end_rightly_with_one_byte_in_100_damaged(board, soak):
    for seed in range(soak(12, 200)):
        keys, seconds, verdict, state = GAMES[seed % len(GAMES)]
        if seed % 25 == 0:
            board.power_off()
            board.boot()
        assert Cable(board, keys, 0.01, seed).play(seconds=seconds) == verdict, seed
        assert board.state == state, seed
        assert board.ask("puzzle")["edgework"] == EDGEWORK, seed


def test_other_modules_strikes_count(board):
    assert Cable(board, "SUB").play(other_strikes=lambda: 2) == "exploded with 3 strikes"


def test_the_example_names_what_went_wrong(board):
    with pytest.raises(ValueError, match=r"refused 'set EDGEWORK 2B 1H'.* no serial number"):
        Cable(board).play(edgework="2B\xa01H\n")
    with pytest.raises(ValueError, match="only ASCII"):
        Cable(board).play(edgework="2B \u2217FRK KT4NE8")
    with pytest.raises(TimeoutError, match="check the wires"):
        Cable(board, rate=1).play()


def test_the_example_sees_a_restart_in_mid_game(board):
    def restart_in_play():
        if board.pico.runs == 1:
            board.power_off()
            board.power_on()
        return 0

    with pytest.raises(ConnectionResetError):
        Cable(board).play(other_strikes=restart_in_play)
