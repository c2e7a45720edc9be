"""A right answer never strikes, and the reward never shows early, whatever else goes on."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest
from rapidfuzz.distance import Levenshtein

from levmod.core.keys import KEYS
from levmod.core.shorthand import read_edgework
from levmod_device.link.client import Refusal
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan

ROOM = {
    "WORDS": "ESCAPE RESCUE",
    "EDGEWORK": "3B 2H // *FRK // [Serial] // RM4BX2",
    "REWARD": "SAFE 4711",
    "TIME_LIMIT": 0,
}
ANSWER = " ".join(str(Levenshtein.distance("ESCAPE", "RESCUE") * 3 + 1))


@pytest.mark.parametrize("build", ["full", "compact"])
@pytest.mark.parametrize("command", ["hint", "show look up"])
@pytest.mark.parametrize(
    ("before", "after"), [("", "1 0"), ("1", "0"), ("5 5", "CLR 1 0"), ("1 5", "DEL 0")]
)
def test_a_key_that_edits_the_entry_counts_through_a_message(
    make_board, build, command, before, after
):
    board = make_board(build=build, **ROOM)
    board.tap("START " + before)
    board.ask(command)
    board.tap(after + " SUB")
    assert (board.state, board.strikes) == ("solved", 0)


def test_a_digit_that_takes_a_message_off_the_ready_screen_chooses_nothing(make_board):
    board = make_board()
    board.ask("show welcome")
    board.tap("3")
    assert board.ask("choices")["difficulty"] == "normal"


@pytest.mark.parametrize("delay", range(1100, 1600, 100))
def test_an_answer_is_never_cut_in_two_by_the_screen_between_puzzles(make_board, delay):
    board = make_board(PUZZLES=2, **ROOM)
    board.tap("START 1 0 SUB")
    board.wait(delay)
    board.tap("1 0 SUB")
    assert board.strikes == 0


def fitting_answers(ask):
    """For AB + CD = EF, by brute force."""
    solutions = (dict(zip("ABCDEF", p, strict=True)) for p in permutations(range(10), 6))
    return {
        10 * s[ask[0]] + s[ask[1]]
        for s in solutions
        if s["A"] and s["C"] and 10 * (s["A"] + s["C"] - s["E"]) + s["B"] + s["D"] == s["F"]
    }


def test_any_solution_of_a_hand_written_sum_is_taken_and_nothing_else(make_board):
    files = {"d": b"easy AB CD EF 12 35 47"}
    board = make_board(files=files, GAME="verbal", DECK_FILE="d", STRIKE_LIMIT=0)
    board.ask("set SEED 4")
    board.ask("start")
    fitting = fitting_answers(board.ask("puzzle")["ask"])
    assert 1 < len(fitting) < 100
    for entry in range(100):
        for command in ("reset", "set SEED 4", "start"):
            board.ask(command)
        for key in (*str(entry), "SUB"):
            board.ask("press " + key)
        while (board.state, board.strikes) == ("playing", 0):
            pass
        assert (board.state == "solved") == (entry in fitting), entry


def test_keys_count_that_are_pressed_while_an_entry_is_on_trial(make_board):
    files = {"d": b"hard SEND MORE MONEY 9567 1085 10652"}
    board = make_board(files=files, GAME="verbal", DECK_FILE="d")
    board.ask("start")
    digits = dict(zip("SENDMORY", "95671082", strict=True))
    answer = [digits[letter] for letter in board.ask("puzzle")["ask"]]
    keys = ["3", "4", "SUB", *answer, "SUB"]
    board.pico.usb.host_write("".join(f"press {key}\n" for key in keys).encode())
    board.wait(2000)
    assert (board.state, board.strikes) == ("solved", 1)


class Evening:
    """A room in which players, an operator, a bigger bomb and the power all act at random."""

    def __init__(self, board, rng):
        self.board, self.rng = board, rng
        self.bomb = stand_in_for(board)
        self.answered = 0

    def ask(self, command):
        with suppress(Refusal):
            assert "4711" not in str(self.board.ask(command))

    def deal(self):
        if self.bomb:
            self.bomb.disarm()
            self.board.wait(300)
            self.bomb.arm(Plan(read_edgework(ROOM["EDGEWORK"]), 5000, 99))
            self.board.wait(2000)
        else:
            self.ask("reset")
            self.board.tap("START")

    def mash(self):
        self.board.tap(" ".join(self.rng.choices(KEYS, k=3)))

    def operate(self):
        commands = ["hint", "show hello there", "show", "pause", "resume", "time 900"]
        self.ask(self.rng.choice([*commands, "puzzle", "choices", "status", "hello"]))

    def restart(self):
        if self.rng.random() < 0.5:
            self.board.pico.save("notes.txt", b"")
        else:
            self.board.power_off()
            self.board.boot()
        self.board.wait(1500)

    def answer(self):
        """With a message that may come before any of its keys."""
        board = self.board
        self.ask("resume")
        self.ask("forgive")
        board.wait(1600)  # For the screen between two puzzles.
        if board.state != "playing":
            return self.deal()
        before = board.ask("puzzle")
        for key in ["CLR", *ANSWER.split(), "SUB"]:
            if self.rng.random() < 0.3:
                self.ask(self.rng.choice(["hint", "show not long now"]))
            board.tap(key)
        if board.ask("puzzle") == before:  # That SUB took a message away.
            board.tap("SUB")
        after = board.ask("puzzle " + before["puzzle"])
        assert (after["wrong"], after.get("answer")) == (before["wrong"], ANSWER.replace(" ", ""))
        self.answered += 1
        return None


@pytest.mark.soak
@pytest.mark.parametrize("link", ["none", "wires", "uart", "ktane-hw"])
def test_whatever_happens_in_a_room(make_board, soak, link):
    answered = 0
    for seed in range(soak(1, 40)):
        rng = Random(f"{link} {seed}")
        build = rng.choice(["full", "compact"])
        board = make_board(
            LINK=link, PUZZLES=rng.choice([1, 2]), STRIKE_LIMIT=0, build=build, **ROOM
        )
        evening = Evening(board, rng)
        evening.deal()
        acts = [evening.answer, evening.mash, evening.operate, evening.restart]
        for act in rng.choices(acts, (3, 3, 3, 1), k=25):
            act()
            shown = " ".join(board.rows)
            assert board.state == "solved" or not ("SAFE" in shown or "4711" in shown)
        assert "4711" not in "".join(board.pico.console)
        answered += evening.answered
    assert answered >= 2
