"""With REWARD set, the module is a room: a lockout, one clock, a relay and a reset for staff."""

import re
from pathlib import Path

import pytest
from rooms import RIGHT, ROOM, WRONG, cut_power, figures, relay_is_on, type_code

from levmod.core.problem import Problem
from levmod.core.shorthand import read_edgework
from levmod.settings.reader import read_settings
from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.link.client import Refusal
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan


@pytest.fixture
def room(make_board):
    return lambda **options: make_board(**ROOM | options)


def test_the_ready_screen_is_the_partys_first(room, make_board):
    for settings in ({"build": "compact"}, {"RULE_SEED": 7}):
        assert room(**settings).read() == make_board(**settings).read()


def test_the_guide_shows_this_room():
    page = (Path(__file__).parents[2] / "docs/escape-rooms.md").read_text(encoding="utf-8")
    settings = read_settings(re.search(r"```toml\n(.*?)```", page, re.S)[1].encode())
    assert settings.problem is None
    assert str(settings.options.edgework) == str(read_edgework(ROOM["EDGEWORK"]))


@pytest.mark.parametrize(
    ("build", "notice", "puzzle"),
    [
        ("full", ("KEYPAD", "LOCKED"), ("ESCAPE", "RESCUE")),
        ("compact", ("KEYS", "OFF"), ("ESCA.", "RESC.")),
    ],
)
def test_the_lockout_is_shown_in_turn_with_the_puzzle(room, build, notice, puzzle):
    board = room(build=build)
    board.tap("START " + WRONG)
    assert (board.rows, board.entry) == (notice, "0:10")
    board.wait(3000)
    assert (board.rows, board.entry) == (puzzle, "0:07")
    board.tap(RIGHT)
    assert (board.rows, board.state, board.strikes) == (notice, "playing", 1)
    board.tap("INFO")
    board.wait(5000)
    assert board.rows[0] == "TIME"
    board.wait(2000)
    board.tap(RIGHT)
    assert board.state == "solved"


@pytest.mark.parametrize("early_ms", range(0, 400, 80))
def test_the_end_of_a_lockout_never_cuts_a_right_answer_in_two(room, early_ms):
    board = room(LOCKOUT=1)
    board.tap("START " + WRONG)
    board.wait(1000 - early_ms)
    board.tap(RIGHT)
    assert board.strikes == 1


def test_keys_that_come_while_an_entry_is_on_trial_are_no_free_guess(room):
    files = {"d": b"hard SEND MORE MONEY 9567 1085 10652"}
    board = room(files=files, GAME="verbal", DECK_FILE="d")
    board.ask("start")
    digits = dict(zip("SENDMORY", "95671082", strict=True))
    keys = ["3", "4", "SUB", *(digits[letter] for letter in board.ask("puzzle")["ask"]), "SUB"]
    board.pico.usb.host_write("".join(f"press {key}\n" for key in keys).encode())
    board.wait(2000)
    assert (board.state, board.strikes) == ("playing", 1)


@pytest.mark.parametrize("link", ["wires", "uart", "ktane-hw"])
def test_the_lockout_holds_under_each_link_until_its_reset(room, link):
    board = room(LINK=link)
    bomb, plan = stand_in_for(board), Plan(read_edgework(ROOM["EDGEWORK"]), 600, 9)
    bomb.arm(plan)
    board.wait(2000)
    board.tap(f"{WRONG} SUB {RIGHT}")
    assert (board.state, bomb.strikes) == ("playing", 1)
    bomb.disarm()
    board.wait(300)
    bomb.arm(plan)
    board.wait(2000)
    board.tap(RIGHT)
    assert board.rows == ("SAFE", "4711")
    bomb.close()


def test_an_explosion_keeps_the_puzzles_the_clock_and_the_lockout(room):
    board = room(STRIKE_LIMIT=1, PUZZLES=2)
    board.tap("START " + RIGHT)
    board.wait(1600)
    board.tap(WRONG)
    (time,) = figures(board, "time")
    board.wait(4000)
    assert (board.state, board.rows, board.entry) == ("exploded", ("BOOM", "PRESS *"), "0:06")
    assert not {"answer", "seed"} & set(board.ask("puzzle"))
    board.tap("START START")
    assert figures(board, "round puzzle strikes lockout") == (1, 2, 1, 6)
    assert figures(board, "time")[0] in (time - 4, time - 5)


@pytest.mark.parametrize("keys", ["", WRONG])
def test_when_time_is_up_it_waits_for_staff(room, keys):
    board = room(TIME_LIMIT=2, STRIKE_LIMIT=1, LOCKOUT=1)
    board.tap("START " + keys)
    board.wait(2100)
    board.tap("START " + RIGHT)
    assert (board.rows, board.ask("puzzle")["cause"]) == (("TIME", "UP"), "time")
    assert [name for name, _ in board.client.events].count("explode") <= 2
    for command in ("hint", "resume", "time 0"):
        with pytest.raises(Refusal):
            board.ask(command)
    board.ask("time 60")
    board.tap(RIGHT)
    assert board.state == "solved"


STATES = {
    "ready": [],
    "locked": ["start", "press SUB"],
    "exploded": ["set STRIKE_LIMIT 1", "start", "press SUB"],
    "time up": ["start", "time 1"],
    "paused": ["start", "pause"],
    "message": ["start", "show hello"],
    "solved": ["start", "solve"],
}


@pytest.mark.parametrize("state", STATES)
def test_from_any_state_staff_can_open_the_lock_and_reset_it(room, state):
    board = room()

    def reach():
        for command in ("reset", *STATES[state]):
            board.ask(command)
        board.wait(1100)

    reach()
    board.ask("solve")
    board.wait(50)
    assert (board.rows, relay_is_on(board)) == (("SAFE", "4711"), True)
    reach()
    type_code(board)
    assert (board.state, board.rows[1], relay_is_on(board)) == ("ready", "PRESS *", False)
    board.tap("START")
    assert figures(board, "strikes lockout time paused") == (0, 0, 3600, 0)


def test_a_code_replaces_the_gesture_and_a_hold_allows_one_try(room):
    board = room(RESET_CODE="0d 91")
    board.tap("START " + RIGHT)
    for code, after_ms in [("ACDC", 3100), ("00D91", 3100), ("0D9", 3100), ("0D91", 2000)]:
        type_code(board, code, after_ms)
        assert board.state == "solved"
    board.keypad.press("START")
    board.wait(3100)
    board.tap("0 DEL 9 1")
    assert board.state == "ready"


def test_the_code_is_neither_shown_nor_told_while_it_is_typed(room):
    board = room(RESET_CODE="8642")
    board.ask("down START")
    board.wait(3100)
    for digit in "864":
        board.tap(digit)
        assert (board.entry, board.ask("status")["key"]) == ("", "START")


def test_nor_by_a_damaged_line_or_by_check(levmod, tmp_path):
    lines = ["{} = 8642E", '{} = "8642', "{} 8642", "{} = 86#42", "SOUND = true {} = 8642"]
    lines += ["{} = 864", "{} BADCAB = 1", "{0} = 1111\n{0} = 8642", "WORD_FILE = w {} = 8642"]
    for line in lines:
        with pytest.raises(Problem) as refusal:
            Drive({"settings.toml": line.format("RESET_CODE").encode()}).load()
        assert not re.search("86|42|BADCAB", str(refusal.value)), line
    (tmp_path / "settings.toml").write_text("REWARD = OPEN\nRESET_CODE = 8642")
    for flags in ([], ["--json"]):
        status, out, _ = levmod("check", tmp_path / "settings.toml", *flags)
        assert (status, "8642" in out) == (0, False)


def test_a_pause_stops_the_lockout_and_forgiving_ends_it(room):
    board = room()
    board.tap("START " + WRONG)
    board.ask("pause")
    board.wait(3000)
    assert figures(board, "lockout") == (10,)
    board.ask("resume")
    board.ask("forgive")
    board.tap(WRONG)
    assert figures(board, "strikes lockout") == (2, 10)


@pytest.mark.parametrize("keys", [WRONG, RIGHT])
def test_a_saved_file_waits_for_the_reset(room, keys):
    board = room(STRIKE_LIMIT=1)
    board.tap("START " + keys)
    run, text = board.ask("status")["run"], board.pico.drive.get("settings.toml")
    board.pico.save("settings.toml", text.replace(b"3600", b"900"))
    board.wait(2000)
    board.tap("START")
    assert board.ask("status")["run"] == run
    type_code(board)
    board.wait(2000)
    assert board.ask("choices")["time"] == "900"


def test_a_reward_over_the_link_makes_a_room_and_taking_it_away_a_party(kitten):
    board = kitten()
    with pytest.raises(Refusal, match="REWARD is not set"):
        board.ask("forgive")
    for command, lockout in [("set REWARD X", 10), ("reset settings", 0)]:
        board.ask(command)
        board.tap("START SUB")
        assert figures(board, "strikes lockout") == (1, lockout)


def test_the_relay_is_on_from_the_solve_to_the_reset_and_at_no_other_time(room):
    board, levels = room(boot=False, PUZZLES=2), []
    board.pico.gpio.watchers[board.pins["SOLVED"]] = levels.append
    board.boot()
    for command in ("selftest", "reset", "start", "pause", "resume", "time 90"):
        board.ask(command)
        board.wait(200)
    board.tap(RIGHT)
    board.wait(1600)
    assert levels == [False]
    board.tap(RIGHT)
    board.hold("CLR", 1100)
    assert levels == [False, True]
    cut_power(board)
    assert levels == [False, True, None, False]


def test_the_relays_pin(make_board, room):
    assert make_board().pico.gpio.driven[3] is None
    board = room(PIN_GREEN=3)
    board.tap("START " + RIGHT)
    assert (board.state, board.led()) == ("solved", "green")
    board = room(PIN_GREEN=3, PIN_SOLVED=2)
    board.ask("solve")
    board.wait(50)
    assert board.pico.gpio.driven[2]
    assert "already used" in room(PIN_SOLVED=14).ask("status")["fault"]


@pytest.mark.parametrize("state", ["exploded", "solved"])
def test_a_computers_command_leaves_a_groups_game_alone(room, state):
    board = room()
    for command in STATES[state]:
        board.ask(command)
    with pytest.raises(DeviceError, match="reset it as staff do"):
        board.client.require_no_round()
