from itertools import pairwise
from random import Random

import pytest

from levmod_device.link.client import Refusal


@pytest.fixture
def board(kitten):
    """With a controller on its three wires: set `arm`, and read `edges` of STRIKE and SOLVED."""
    board = kitten(LINK="wires", stretch=False)
    board.arm, board.edges = False, []
    gpio = board.pico.gpio
    gpio.outside[board.pins["ARM"]] = lambda: False if board.arm else None
    for name in ("STRIKE", "SOLVED"):
        gpio.watchers[board.pins[name]] = lambda level, name=name: board.edges.append(
            (name, level, board.ms)
        )
    return board


def set_arm(board, low):
    board.arm = low
    board.wait(150)


def test_arm_strike_solve_and_reset(board):
    board.tap("START")
    assert (board.state, board.rows[1]) == ("ready", "WAITING")
    set_arm(board, True)
    assert board.rows == ("SITTING", "KITTEN")
    board.tap("SUB SUB SUB SUB 1 8 SUB")
    board.wait(500)
    assert [edge[:2] for edge in board.edges] == [
        *[("STRIKE", True), ("STRIKE", False)] * 4,
        ("SOLVED", True),
    ]
    times = [at for name, _, at in board.edges if name == "STRIKE"]
    assert all(90 < later - at < 110 for at, later in pairwise(times))
    set_arm(board, False)
    assert (board.state, board.edges[-1][:2], board.led()) == ("ready", ("SOLVED", False), "off")
    set_arm(board, True)
    assert (board.state, board.strikes) == ("playing", 0)


def test_the_module_neither_explodes_nor_gives_up(board):
    set_arm(board, True)
    board.hold("START", 2500)
    board.clock.stretch = True
    board.wait(400_000)
    assert board.state == "playing"


@pytest.mark.parametrize("armed", [False, True])
def test_a_loose_arm_wire_neither_starts_nor_ends_a_round(board, armed):
    set_arm(board, armed)
    rng = Random(8)
    for _ in range(200):
        board.arm = not armed
        board.wait(rng.uniform(0, 90))
        board.arm = armed
        board.wait(rng.uniform(8, 30))
    assert board.ask("status")["round"] == str(int(armed))
    assert board.state == ("playing" if armed else "ready")


def test_a_solve_stands_until_the_reset_whatever_the_computer_does(board):
    set_arm(board, True)
    board.tap("1 8 SUB")
    board.pico.save(".fseventsd", b"")
    with pytest.raises(Refusal):
        board.ask("selftest")
    board.wait(2000)
    assert [edge[:2] for edge in board.edges] == [("SOLVED", True)]


def test_a_hang_that_comes_back_with_arm_low_is_not_a_reboot_loop(board):
    set_arm(board, True)
    for _ in range(3):
        board.hang()
        board.wait(6000)
    assert board.pico.runs == 2
