"""The rules of the game, played on the switches and read from the segments."""

from pathlib import Path

import pytest
from rapidfuzz.distance import Levenshtein

from levmod.core.options import Options
from levmod_device.drive import Drive

WORDS = ("SITTING", "KITTEN")


def screens(board, count):
    seen = []
    for _ in range(count):
        board.tap("INFO")
        seen.append("/".join(board.rows))
    return seen


@pytest.mark.parametrize("build", ["full", "compact"])
@pytest.mark.parametrize(
    ("words", "edgework", "answer"),
    [
        ("SITTING KITTEN", "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1", "18"),
        ("SITTING KITTEN", "0B 0H // *FRK // [DVI] [DVI, PS2] // AB1CE2", "5"),
        ("SITTING KITTEN", "4B 2H // *FRK CAR // [Serial] // LG3ND1", "3"),
        ("SITTING KITTEN", "4B 2H // LG3NA1", "12"),
        ("SITTING KITTEN", "4B 2H // DG3NA1", "12"),
        ("ELEPHANT WIZARDRY", "12B 6H // FRK CAR BOB // [DVI, PS2] // KT4NE8", "2"),
    ],
)
def test_worked_examples_solve(make_board, words, edgework, answer, build):
    board = make_board(WORDS=words, EDGEWORK=edgework, build=build)
    board.tap(f"START {' '.join(answer)} SUB")
    assert (board.state, board.led(), board.strikes, board.entry) == ("solved", "green", 0, answer)


def test_the_decoy_strikes(make_board):
    board = make_board(WORDS="SITTING KITTEN", EDGEWORK="2B 1H // KT4NE0")
    board.tap("START 5 SUB")
    assert board.strikes == 1
    board.tap("6 SUB")
    assert screens(board, 7) == [
        *("LD/3", "X/6", "Y/6", "DECOY Z/5", "ANSWER/6", "END/", "SITTING/KITTEN")
    ]


def test_the_working_names_the_l_and_d_rule(make_board):
    board = make_board(WORDS="SITTING KITTEN", EDGEWORK="2B 1H // LD4NE0")
    board.tap("START 3 SUB")
    assert screens(board, 3) == ["LD/3", "SN HAS/L AND D", "ANSWER/3"]


def test_power_on_names_the_game_and_the_key(make_board):
    board = make_board()
    assert (board.state, board.rows, board.entry) == ("ready", ("LEVENSHT", "PRESS *"), "")
    board.tap("SUB 6 9 CLR DEL SUB")
    assert (board.state, board.led(), board.entry) == ("ready", "off", "")


def test_a_wrong_number_strikes_clears_and_keeps_the_puzzle(kitten):
    board = kitten()
    board.tap("START 1 7 SUB")
    assert (board.strikes, board.entry, board.rows, board.led()) == (1, "", WORDS, "red")
    board.wait(850)
    assert board.led() == "red"
    board.wait(100)
    assert board.led() == "off"
    board.tap("1 8 SUB")
    assert board.state == "solved"


def test_an_empty_entry_strikes_even_when_the_answer_is_zero(make_board):
    board = make_board(WORDS="ABCD EFGH", EDGEWORK="25B // AB1CE2")
    board.tap("START SUB")
    assert (board.state, board.strikes) == ("playing", 1)
    board.tap("0 SUB")
    assert board.state == "solved"


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("1 2 3", "12"),
        ("0", "0"),
        ("0 7", "7"),
        ("0 1 2", "12"),
        ("0 0 0", "0"),
        ("9 0", "90"),
        ("4 5 DEL", "4"),
        ("4 5 DEL 6", "46"),
        ("4 5 CLR", ""),
        ("DEL CLR DEL 8", "8"),
    ],
)
def test_typing(kitten, keys, entry):
    board = kitten()
    board.tap("START " + keys)
    assert (board.entry, board.strikes) == (entry, 0)


def test_once_solved_nothing_strikes_or_types_or_explodes(kitten):
    board = kitten()
    board.tap("START 1 8 SUB SUB DEL 3 CLR SUB")
    board.wait(400_000)
    assert (board.state, board.strikes, board.entry, board.led()) == ("solved", 0, "18", "green")


def test_the_third_strike_explodes_and_shows_the_answer(kitten):
    board = kitten()
    board.tap("START SUB SUB")
    assert board.state == "playing"
    board.tap("SUB SUB 1")
    assert (board.state, board.strikes) == ("exploded", 3)
    assert (board.rows, board.entry) == (("BOOM", "ANSWER"), "18")
    board.tap("PAGE")
    assert board.rows == WORDS


def test_limits_of_zero_are_no_limits(kitten):
    board = kitten(TIME_LIMIT=0, STRIKE_LIMIT=0)
    board.tap("START" + " SUB" * 6)
    board.wait(400_000)
    assert (board.state, screens(board, 2)) == ("playing", ["TIME/NONE", "STRIKES/6"])


def test_the_default_round_lasts_five_minutes(kitten):
    board = kitten()
    board.tap("START")
    board.wait(299_700)
    assert board.rows == WORDS
    board.wait(300)
    assert board.rows[0] == "BOOM"


@pytest.mark.parametrize(("strikes", "speed"), list(enumerate([1, 1.25, 1.5, 1.75, 2, 2])))
def test_strikes_speed_the_clock(kitten, strikes, speed):
    board = kitten(STRIKE_LIMIT=0, SHOW_CLOCK="true")

    def seconds():
        minutes, rest = board.entry.split(":")
        return 60 * int(minutes) + int(rest)

    board.tap("START" + " SUB" * strikes)
    before = seconds()
    board.wait(100_000)
    assert before - seconds() == 100 * speed


def test_the_clock_shows_only_when_asked_and_only_on_an_empty_entry(kitten):
    plain, board = kitten(), kitten(SHOW_CLOCK="true")
    plain.tap("START")
    board.tap("START")
    assert (plain.entry, board.entry) == ("", "5:00")
    board.tap("4")
    assert board.entry == "4"


def test_info_steps_through_everything(make_board):
    edgework = "4B 2H // *FRK CAR // [RJ45, Parallel] [] // PG3NA1"
    board = make_board(WORDS="SITTING KITTEN", EDGEWORK=edgework)
    board.tap("START SUB")
    board.wait(900)
    assert screens(board, 12) == [
        *("TIME/4.59", "STRIKES/1", "SN/PG3NA1", "BATT/4", "HOLDERS/2", "LIT/FRK", "UNLIT/CAR"),
        *("PORT/RJ45", "PORT/PARALLEL", "PLATE/EMPTY", "END/", "SITTING/KITTEN"),
    ]


@pytest.mark.parametrize(
    ("key", "entry", "strikes"),
    [("8", "18", 0), ("DEL", "", 0), ("CLR", "", 0), ("SUB", "", 1), ("PAGE", "1", 0)],
)
def test_keys_act_on_an_info_page_and_bring_the_puzzle_back(kitten, key, entry, strikes):
    board = kitten()
    board.tap("START 1 INFO INFO " + key)
    assert (board.rows, board.entry, board.strikes) == (WORDS, entry, strikes)


@pytest.mark.parametrize("ending", ["1 8 SUB", "SUB SUB SUB"])
def test_start_deals_again_after_a_round(kitten, ending):
    board = kitten()
    board.tap(f"START {ending} START")
    assert (board.state, board.strikes, board.entry, board.led()) == ("playing", 0, "", "off")


def test_giving_up_takes_a_fresh_two_second_hold(kitten):
    board = kitten()
    board.hold("START", 3000)
    board.tap("4 START")
    board.hold("START", 1900)
    board.wait(500)
    assert (board.state, board.entry) == ("playing", "4")
    board.hold("START", 2050)
    assert (board.state, board.rows, board.entry) == ("ready", ("GAVE UP", "ANSWER"), "18")


@pytest.mark.parametrize(("key", "grade"), [("1", "easy"), ("2", "normal"), ("3", "hard")])
def test_the_ready_screen_picks_the_difficulty_until_power_off(make_board, key, grade):
    board = make_board(SEED=5, DIFFICULTY="classic")
    board.tap(key)
    assert board.rows == (grade.upper(), "5.00")
    board.tap("START")
    pairs = Path(__file__).parents[2] / f"scripts/pairs/{grade}.txt"
    assert " ".join(board.rows) in pairs.read_text()
    chosen = board.rows
    board.boot()
    board.tap("START")
    assert board.rows != chosen


def test_zero_toggles_untimed_practice(kitten):
    board = kitten(TIME_LIMIT=10)
    board.tap("0")
    assert board.rows[1] == "PRACTICE"
    board.tap("START")
    board.wait(20_000)
    assert board.state == "playing"
    board.hold("START", 2100)
    board.tap("0 START")
    board.wait(10_000)
    assert board.state == "exploded"


def test_a_seed_deals_the_rounds_that_the_desktop_lists(make_board):
    board = make_board(SEED=4294967294)
    for seed in (4294967294, 4294967295, 0):
        puzzle, edgework = Options().deal(seed, Drive().load()[1])
        board.tap("START")
        assert list(board.rows) == puzzle.words
        assert screens(board, 3)[2] == "SN/" + edgework.serial
        board.tap(" ".join(str(puzzle.answer)) + " SUB")
        assert screens(board, 1) == [f"LD/{Levenshtein.distance(*puzzle.words)}"]


def test_without_a_seed_each_power_on_deals_afresh(make_board):
    board = make_board()
    rounds = set()
    for _ in range(5):
        board.boot()
        board.tap("START")
        rounds.add((board.rows, screens(board, 3)[2]))
    assert len({words for words, _ in rounds}) == len({serial for _, serial in rounds}) == 5


def test_the_compact_build_shows_two_still_halves(kitten):
    board = kitten(build="compact")
    assert board.rows == ("WORD", "*=GO")
    seen = []
    for key in ["START", "PAGE", "PAGE", "INFO", "INFO", "PAGE", "INFO", "PAGE", "PAGE"]:
        board.tap(key)
        seen.append("/".join(board.rows))
    assert seen == [
        *("SITT./KITT.", "ING/EN", "SITT./KITT.", "TIME/5.00", "STRI./0", "KES/"),
        *("SN/PG3N.", "/A1", "SITT./KITT."),
    ]
    board.wait(5000)
    assert board.rows == ("SITT.", "KITT.")


def test_each_event_has_its_own_sound(kitten):
    board = kitten()
    board.tap("START")

    def tune(keys, ms=0):
        start = board.ms
        board.tap(keys)
        board.wait(ms)
        return tuple(hertz for at, hertz in board.tones() if at >= start and hertz)

    board.wait(200)
    click, tick, strike = tune("1"), tune("", 1000), tune("SUB", 500)
    board.tap("1 8")
    solve = tune("SUB", 800)
    board.tap("START SUB SUB")
    explosion = tune("SUB", 1500)
    assert len({click, tick, strike, solve, explosion, ()}) == 6
    assert board.tones()[-1][1] == 0
    notes = click + tick + strike + solve + explosion
    assert min(notes) >= 2000 and max(notes) <= 5000  # Elsewhere a 4 kHz piezo is nearly silent.


def test_sound_can_be_turned_off(kitten):
    board = kitten(SOUND="false")
    board.tap("START SUB 1 8 SUB")
    assert (board.state, board.tones()) == ("solved", [])
