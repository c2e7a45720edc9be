"""With RESUME, a room's game outlasts the power."""

from pathlib import Path
from random import Random

import pytest
from rooms import RIGHT, ROOM, WRONG, cut_power, figures, relay_is_on, type_code

from levmod.settings.reader import read_settings
from levmod_device.link.client import Refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def room(make_board):
    return lambda **options: make_board(**ROOM | {"RESUME": "true"} | options)


def named(board):
    status = board.ask("status")
    return status["run"], status["round"]


def test_it_is_off_by_default_and_then_nothing_is_written(make_board):
    board = make_board(**ROOM)
    board.tap("START " + RIGHT)
    before = named(board)
    cut_power(board)
    assert (board.state, relay_is_on(board), board.pico.nvm.programs) == ("ready", False, 0)
    assert named(board)[0] != before[0]


def test_a_solve_comes_back_as_the_same_game_and_is_not_told_again(room):
    board = room(build="compact")
    board.tap("START " + RIGHT)
    before, tones = named(board), len(board.tones())
    board.client.events.clear()
    for _ in range(2):
        cut_power(board)
        assert (board.state, board.rows, relay_is_on(board)) == ("solved", ("SAFE", "4711"), True)
        assert named(board) == before
    assert not board.client.events
    assert not any(hertz for _, hertz in board.tones()[tones:])


def test_the_puzzle_the_strikes_the_lockout_and_the_time_come_back(room):
    board = room(WORDS="", PUZZLES=3, LOCKOUT=40, TIME_LIMIT=600)
    board.tap("START")
    for answer in range(100):  # The first puzzle, by a search that staff allow.
        for command in (*(f"press {key}" for key in (*str(answer), "SUB", "START")), "forgive"):
            board.ask(command)
        if figures(board, "puzzle") == (2,):
            break
    board.wait(1600)
    board.tap("SUB START")
    board.wait(35_000)
    puzzle, (time, lockout, strikes) = board.ask("puzzle"), figures(board, "time lockout strikes")
    cut_power(board)
    assert board.led() == "off"
    assert board.ask("puzzle") | {"wrong": ""} == puzzle | {"wrong": ""}
    assert board.strikes == strikes
    assert 0 < lockout <= figures(board, "lockout")[0] <= lockout + 30
    assert time <= figures(board, "time")[0] <= time + 30
    board.wait(36_000)
    board.tap("SUB")
    assert figures(board, "lockout") == (80,)


def test_a_pause_a_time_that_staff_set_and_time_up_come_back(room):
    board = room()
    for command in ("start", "pause", "time 2"):
        board.ask(command)
    cut_power(board)
    assert figures(board, "paused time") == (1, 2)
    board.ask("resume")
    board.wait(2100)
    cut_power(board)
    board.tap("START " + RIGHT)
    assert (board.state, board.rows) == ("exploded", ("TIME", "UP"))
    board.ask("time 60")
    board.tap(RIGHT)
    assert board.state == "solved"


@pytest.mark.parametrize("reset", [type_code, lambda board: board.ask("reset")])
def test_a_reset_lasts(room, reset):
    board = room()
    board.tap("START " + RIGHT)
    reset(board)
    cut_power(board)
    assert (board.state, relay_is_on(board)) == ("ready", False)


def test_neither_a_hang_nor_a_key_held_at_power_on_ends_a_game(room):
    board = room()
    board.tap("START " + WRONG)
    board.hang()
    board.wait(6000)
    assert "WATCHDOG" in board.ask("status")["fault"]
    assert (board.state, board.strikes) == ("playing", 1)
    board.keypad.press("1")
    cut_power(board)
    assert (board.state, figures(board, "lockout")) == ("playing", (10,))
    with pytest.raises(Refusal, match="reset first"):
        board.ask("selftest")


@pytest.mark.parametrize(
    ("old", "new", "state"),
    [(b"4711", b"9051", "ready"), (b"RESCUE", b"SECURE", "ready"), (b"3600", b"900", "solved")],
)
def test_a_game_is_dropped_if_the_settings_no_longer_deal_it(room, old, new, state):
    board = room()
    board.tap("START " + RIGHT)
    before = board.pico.drive.get("settings.toml")
    for text in (before.replace(old, new), before):
        board.pico.save("settings.toml", text)
        cut_power(board)
        assert board.state == state


def test_turning_it_on_again_opens_no_lock(room):
    board = room()
    board.tap("START " + RIGHT)
    on = board.pico.drive.get("settings.toml")
    board.pico.save("settings.toml", on.replace(b"true", b"false"))
    cut_power(board)
    board.pico.save("settings.toml", on)
    board.wait(2000)
    assert board.state == "ready"
    cut_power(board)
    assert board.state == "ready"


@pytest.mark.parametrize(("closed", "state"), [(True, "solved"), (False, "ready")])
def test_on_wires_a_solve_stands_only_while_arm_is_closed(room, closed, state):
    board, levels = room(LINK="wires"), []
    gpio = board.pico.gpio
    gpio.outside[board.pins["ARM"]] = lambda: False
    board.wait(200)
    board.tap(RIGHT)
    board.power_off()
    gpio.outside[board.pins["ARM"]] = lambda: False if closed else None
    gpio.watchers[board.pins["SOLVED"]] = levels.append
    board.boot()
    board.wait(500)
    assert (board.state, True in levels) == (state, closed)


@pytest.mark.parametrize("text", ["", "REWARD = 1\nLINK = uart", "REWARD = 1\nLINK = ktane-hw"])
def test_it_is_named_where_it_would_do_nothing(text):
    assert read_settings(f"RESUME = true\n{text}".encode()).problem.subject == "RESUME"


def test_a_game_that_version_1_saved(room):
    board = room(boot=False)
    board.pico.nvm.data[:] = (FIXTURES / "room-1.nvm").read_bytes()
    board.boot()
    assert figures(board, "round strikes lockout time") == (1, 2, 20, 3590)


@pytest.mark.soak
def test_an_hours_game_costs_one_erase_and_that_at_its_start(room, soak):
    board, games = room(), soak(1, 10)
    nvm = board.pico.nvm
    for _ in range(games):
        board.ask("start")
        board.wait(100)
        erases = nvm.erases
        for _ in range(5):
            board.tap("START " + WRONG)
            board.wait(soak(170_000, 700_000))
        board.tap(RIGHT)
        assert (board.state, board.strikes) == ("solved", 5)
        board.ask("reset")
        assert nvm.erases == erases
    assert nvm.erases <= games


def test_mashing_wears_nothing_where_there_is_no_lockout(room):
    board = room(LOCKOUT=0, TIME_LIMIT=0)
    board.tap("START")
    programs = board.pico.nvm.programs
    board.tap("SUB START " * 10)
    assert (board.strikes, board.pico.nvm.programs) == (10, programs)


@pytest.mark.soak
def test_a_cut_in_the_middle_of_a_save_invents_nothing_and_loses_nothing_told(room, soak):
    board, rng, outcomes = room(), Random(5), set()
    for _ in range(soak(8, 400)):
        board.ask("start")
        board.wait(100)
        game = named(board)
        command, after = rng.choice([("solve", "solved"), ("reset", "ready")])
        board.pico.usb.host_write(command.encode() + b"\n")
        board.wait(rng.uniform(0, 6))
        told = b"ok " in board.pico.usb.host_read()
        cut_power(board)
        assert board.state in ([after] if told else [after, "playing"])
        assert relay_is_on(board) == (board.state == "solved")
        assert board.state == "ready" or named(board) == game
        outcomes.add(board.state == after)
    assert outcomes == {True, False}
