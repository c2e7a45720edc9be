"""An operator's commands, and the reward of an escape room."""

from random import Random

import pytest

from levmod.core.keys import KEYS
from levmod.core.problem import Problem
from levmod_device.drive import Drive
from levmod_device.link.client import Refusal

WORDS = ("SITTING", "KITTEN")
REWARD = "LOCK 4711"


def test_a_pause_stops_the_clock_hides_the_puzzle_and_takes_no_key(kitten):
    board = kitten()
    board.tap("START 1")
    board.ask("pause")
    board.tap("INFO 7 SUB")
    board.hold("START", 2500)
    board.wait(400_000)
    status = board.ask("status")
    assert board.rows == ("PAUSED", "")
    assert [status[key] for key in ("state", "paused", "time", "strikes")] == [
        *("playing", "1", "300", "0")
    ]
    board.ask("resume")
    board.wait(10_000)
    assert (board.rows, board.entry, board.ask("status")["time"]) == (WORDS, "1", "290")
    board.tap("8 SUB")
    assert board.ask("puzzle")["taken"] == "10"


@pytest.mark.parametrize("limit", [300, 0])
def test_time_sets_the_time_left(kitten, limit):
    board = kitten(TIME_LIMIT=limit, SHOW_CLOCK="true")
    board.tap("START")
    board.ask("time 20")
    board.wait(100)
    assert board.entry == "0:20"
    board.wait(19_800)
    assert board.state == "playing"
    board.wait(200)
    assert board.state == "exploded"


def test_hints_step_through_the_working_and_stop_short_of_the_answer(kitten):
    board = kitten()
    board.tap("START")
    assert board.ask("hint") == {"hint": "LD IS 3"}
    board.wait(50)
    assert board.rows == ("LD IS 3", "")
    assert [board.ask("hint")["hint"] for _ in range(4)] == [
        *("X IS LD * 4", "X IS 12", "Y IS X + 6", "TYPE Y NOT Z")
    ]
    with pytest.raises(Refusal, match="no hint is left"):
        board.ask("hint")


def test_each_puzzle_has_its_own_hints(kitten):
    board = kitten(PUZZLES=2)
    board.tap("START")
    first = board.ask("hint")
    board.tap("CLR 1 8 SUB")
    assert board.ask("hint") == first


@pytest.mark.parametrize(
    ("build", "screens"),
    [
        ("full", [("LOOK", "UNDER"), ("THE RUG.", ""), ("LOOK", "UNDER")]),
        ("compact", [("LOOK", "UNDE"), ("R", "THE"), ("RUG.", "")]),
    ],
)
def test_a_message_stays_until_a_key_and_sub_then_does_not_submit(kitten, build, screens):
    board = kitten(build=build)
    board.tap("START")
    puzzle = board.rows
    board.ask('show "look  under the rug."')
    board.wait(100)
    for screen in screens:
        assert board.rows == screen
        board.wait(2000)
    board.tap("SUB")
    assert (board.rows, board.strikes) == (puzzle, 0)


def test_solve_ends_the_whole_bomb_and_sets_no_best_time(kitten):
    board = kitten(PUZZLES=3)
    board.tap("START")
    board.ask("pause")
    board.ask("solve")
    board.wait(50)
    assert (board.state, board.led(), board.ask("status")["paused"]) == ("solved", "green", "0")
    assert board.ask("puzzle")["best"] == "0"
    assert [name for name, _ in board.client.events] == ["solve"]


@pytest.mark.parametrize(
    ("keys", "command", "cause"),
    [
        *[("", name, "no round is in play") for name in ("pause", "time 9", "hint", "solve")],
        ("START SUB SUB SUB", "solve", "no round is in play"),
        ("START", "time 0", "from 1 to 5999"),
        ("START", "time", "from 1 to 5999"),
        ("START", "show caf\u00e9", "cannot draw '\u00e9'"),
        ("START", "show " + "x" * 65, "1 to 64"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(kitten, keys, command, cause):
    board = kitten(TIME_LIMIT=0)
    board.tap(keys)
    before = board.ask("status"), board.rows
    with pytest.raises(Refusal, match=cause):
        board.ask(command)
    board.wait(50)
    assert (board.ask("status"), board.rows) == before


def test_in_a_bigger_bomb_an_operator_can_help_but_not_touch_the_clock(kitten):
    board = kitten(LINK="wires")
    board.pico.gpio.outside[board.pins["ARM"]] = lambda: False
    solved = []
    board.pico.gpio.watchers[board.pins["SOLVED"]] = solved.append
    board.wait(200)
    for command in ("pause", "resume", "time 60"):
        with pytest.raises(Refusal, match="the bomb owns the clock"):
            board.ask(command)
    assert board.ask("hint")["hint"] == "LD IS 3"
    board.ask("solve")
    board.wait(50)
    assert solved == [True]


def test_the_reward_stays_until_the_reset(kitten):
    board = kitten(REWARD="lock 4711")
    board.tap("START 1 8 SUB")
    for key in KEYS:
        board.tap(key)
        board.wait(1900)
        assert board.rows == ("LOCK", "4711")
    board.ask("reset")
    board.wait(50)
    assert (board.state, board.rows[1]) == ("ready", "PRESS *")


def test_a_long_reward_takes_turns_on_the_compact_build(kitten):
    board = kitten(REWARD="DOOR 2 CODE 9051", build="compact")
    board.tap("START 1 8 SUB")
    first = board.rows
    board.wait(2000)
    assert (first, board.rows) == (("DOOR", "2"), ("CODE", "9051"))


@pytest.mark.soak
def test_no_key_or_reply_gives_away_the_reward_or_the_answer_before_a_solve(kitten, soak):
    board = kitten(REWARD=REWARD, TIME_LIMIT=20)
    commands = ["hello", "status", "choices", "puzzle", "help", "hint", "set REWARD %", "show"]
    keys = [key for key in KEYS if key != "8"]  # So that 18 cannot be typed.
    rng, states = Random(3), set()
    for _ in range(soak(120, 400)):
        key = rng.choice(keys + ["INFO", "START"] * 3)
        board.hold(key, rng.choice([60] * 9 + [2100]))
        try:
            reply = board.ask(rng.choice(commands))
        except Refusal as refusal:
            reply = refusal
        assert "4711" not in str((reply, board.rows))
        assert "18" not in (*board.rows, board.entry)
        states.add(board.state)
    assert states == {"ready", "playing", "exploded"}


def test_a_reward_locks_the_choices(kitten):
    board = kitten(REWARD=REWARD)
    before = board.ask("choices")
    board.tap("PAGE 1 5 8 0 INFO")
    board.wait(7000)
    assert (board.ask("choices"), before["locked"], board.rows[1]) == (before, "1", "PRESS *")


@pytest.mark.parametrize(("text", "cause"), [("LOCK 4711%", "'%'"), ("4711" * 5, "1 to 16")])
def test_a_bad_reward_is_refused_without_being_shown(text, cause):
    with pytest.raises(Problem, match=cause) as refusal:
        Drive({"settings.toml": f'REWARD = "{text}"'.encode()}).load()
    assert "4711" not in str(refusal.value)
