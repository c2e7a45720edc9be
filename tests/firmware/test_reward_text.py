"""A reward or a message is shown as it was written, or else refused without being shown."""

from random import Random

import pytest

from levmod.core.problem import Problem
from levmod.settings.reader import read_settings
from levmod_device.drive import Drive
from levmod_device.scenarios import runner, scenario
from levmod_sim.target import SimulatedTarget

NEIGHBOURS = ["TIME_LIMIT = 0", 'WORDS = "ESCAPE RESCUE"', "WORD_FILE = w", "EDGEWORK = 3B RM4BX2"]
SLIPS = [
    lambda line, rng: line.replace('"', "\u201c", 1).replace('"', "\u201d"),
    lambda line, rng: line.replace('"', rng.choice(["", "'", "\u201c", '""', "`"]), 1),
    lambda line, rng: line[:-1] + rng.choice(["", "'", "\u201d", '" x', '",', '";']),
    lambda line, rng: line.replace('"', ""),
    lambda line, rng: line.replace("=", rng.choice(["", ":", "==", "-", "\n=", "=\n"]), 1),
    lambda line, rng: line.replace(" = ", "", 1),
    lambda line, rng: line.replace("REWARD", rng.choice(["RWARD", "PRIZE", "", "REWARD 2"])),
    lambda line, rng: line + "\n" + line,
    lambda line, rng: 'REWARD = "FIRST"\n' + line,
    lambda line, rng: rng.choice(NEIGHBOURS) + rng.choice([" ", "", ", "]) + line,
    lambda line, rng: rng.choice(["[", "[room] ", "- ", "{\\rtf1 "]) + line,
    lambda line, rng: line.lower(),
]


def test_no_damaged_line_shows_the_reward():
    rng, tried, refused = Random(0), set(), 0
    while len(tried) < 1000:
        reward = rng.choice(["ZQXJ 4711", "4711", "ZQXJ=4711", "ZQXJ #4711", "ZQXJ"])
        line = f'REWARD = "{reward}"'
        for slip in rng.sample(SLIPS, rng.choice([1, 1, 2])):
            line = slip(line, rng)
        if line in tried:
            continue
        tried.add(line)
        try:
            Drive({"settings.toml": line.encode(), "w": b"otter\nstoat"}).load()
        except Problem as problem:
            refused += 1
            assert not any(part in str(problem).upper() for part in ("ZQ", "XJ", "47", "11")), line
    assert refused > 800


def test_nor_does_a_list_that_is_the_settings_file():
    with pytest.raises(Problem, match="not a list"):
        Drive({"settings.toml": b'REWARD = "4711"\nWORD_FILE = /Settings.toml'}).load()


def test_the_board_names_a_damaged_line_and_does_not_scroll_it(make_board):
    board = make_board(files={"settings.toml": "REWARD = \u201cLOCK 4711\u201d".encode()})
    assert (
        board.ask("status")["fault"] == 'REWARD: has curly quotes; type straight ones (") (line 1)'
    )


@pytest.mark.parametrize("value", ["LOCK #4711", "LOCK # 4711", "47#11", "47 #11", "'A'#\"B'"])
def test_a_hash_that_may_belong_to_the_reward_is_named(value):
    problem = read_settings(f"REWARD = {value}".encode()).problem
    assert problem.subject == "REWARD"
    assert "quote" in problem.message


@pytest.mark.parametrize(
    ("value", "reward"),
    [('"LOCK #4711" # the door', "LOCK #4711"), ("4711 # the door", "4711"), ("X=42", "X=42")],
)
def test_a_clear_line_keeps_its_text(value, reward):
    settings = read_settings(f"REWARD = {value}".encode())
    assert (settings.problem, settings.options.reward) == (None, reward)


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("set REWARD X=42", ("X=42", "")),
        ("set REWARD=X=42", ("X=42", "")),
        ('set REWARD = "=42"', ("=42", "")),
        ('set REWARD SAY "HI"', ('SAY "HI"', "")),
        ("set REWARD AT 12:30!", ("AT", "12:30!")),
    ],
)
def test_the_link_keeps_a_rewards_text(kitten, command, rows):
    board = kitten()
    board.ask(command)
    board.tap("START 1 8 SUB")
    assert board.rows == rows


def test_so_does_a_scenario(kitten):
    steps = scenario.parse("set:REWARD==42 START 1 8 SUB expect:top==42")
    assert runner.play(steps, SimulatedTarget(kitten())).result == "passed"


@pytest.mark.parametrize(
    ("text", "rows"), [("Well done!", ("WELL", "DONE!")), ("12:30", ("12:30", ""))]
)
def test_a_message_can_have_everyday_marks(make_board, text, rows):
    board = make_board()
    board.ask("show " + text)
    board.wait(50)
    assert board.rows == rows


def test_rich_text_is_called_that():
    data = b'{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n{\\fonttbl}\nREWARD = "4711"\\\n}'
    assert "rich text" in str(read_settings(data).problem)
