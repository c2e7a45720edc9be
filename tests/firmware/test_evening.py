"""Several puzzles in a bomb, cards, the ready screen's choices and the screens after a round."""

import pytest
from links.checked import checked

from levmod.core.edgework import card_edgework
from levmod_device.link.client import Refusal

WORDS = ("SITTING", "KITTEN")


def turns(board, count):
    """The word rows now, and then every two seconds."""
    seen = ["/".join(board.rows)]
    while len(seen) < count:
        board.wait(2000)
        seen.append("/".join(board.rows))
    return seen


def test_three_puzzles_share_a_clock_and_the_strikes(kitten):
    board = kitten(PUZZLES=3)
    board.ask("hello")
    board.tap("START SUB 1 8 SUB")
    assert (board.rows, board.entry, board.state) == (("1 OF 3", "DONE"), "", "playing")
    board.wait(1900)
    assert board.rows == WORDS
    board.tap("SUB 1 8 SUB")
    assert board.rows[0] == "2 OF 3"
    board.wait(1900)
    status = board.ask("status")
    assert status.items() >= {"puzzle": "3", "puzzles": "3", "strikes": "2"}.items()
    assert 890 < int(status["time"]) < 896
    assert board.led() != "green"
    board.tap("1 8 SUB")
    assert (board.state, board.led()) == ("solved", "green")
    board.client.listen(20)
    assert [name for name, _ in board.client.events] == ["strike", "strike", "solve"]


def test_keys_between_two_puzzles_neither_strike_nor_type(kitten):
    board = kitten(PUZZLES=2)
    board.tap("START 1 8 SUB SUB SUB 7 SUB 4")
    board.wait(1500)
    assert (board.rows, board.entry, board.strikes) == (WORDS, "", 0)


def test_the_last_strike_can_come_at_any_puzzle(kitten):
    board = kitten(PUZZLES=2)
    board.tap("START SUB SUB 1 8 SUB")
    board.wait(1500)
    board.tap("SUB")
    assert board.ask("puzzle").items() >= {"cause": "strikes", "solved": "1"}.items()


def test_the_link_tells_of_each_puzzle_and_only_of_answers_that_are_past(make_board):
    board = make_board(GAME="mixed", PUZZLES=3, SEED=4)
    settings, lists = board.pico.drive.load()
    first, second = (settings.options.deal(4, lists, place)[0] for place in (0, 1))
    board.tap(f"START SUB {' '.join(str(first.answer))} SUB")
    past, present = board.ask("puzzle 1"), board.ask("puzzle")
    assert (past["game"], past["wrong"], past["answer"]) == ("levenshtein", "-", str(first.answer))
    assert (present["game"], present["words"].split()) == ("verbal", second.words)
    assert not {"answer", "seed"} & set(present) and "seed" not in past
    with pytest.raises(Refusal, match="from 1 to 2"):
        board.ask("puzzle 3")


def test_a_setting_changed_after_a_round_leaves_its_report_alone(make_board):
    board = make_board(CARDS=5, STRIKE_LIMIT=1)
    board.tap("START SUB")
    before = board.ask("puzzle")
    for change in ("GAME verbal", "PUZZLES 4", "CARDS 0"):
        board.ask("set " + change)
    assert board.ask("puzzle") == before


def test_a_card_is_named_at_the_deal_and_first_under_info(make_board):
    board = make_board(CARDS=12, SEED=6, WORDS="SITTING KITTEN")
    board.tap("START")
    assert board.rows == ("CARD 7", "")
    board.wait(2500)
    assert board.rows == WORDS
    board.tap("INFO")
    assert board.rows == ("CARD 7", "")
    assert board.ask("puzzle").items() >= {"card": "7", "edgework": str(card_edgework(7))}.items()


@pytest.mark.parametrize("settings", [{"EDGEWORK": "AB1CD2"}, {"GAME": "verbal"}])
def test_no_card_is_named_where_it_would_not_count(make_board, settings):
    board = make_board(CARDS=12, **settings)
    board.tap("START")
    assert (board.ask("puzzle")["card"], "CARD" in board.rows[0]) == ("0", False)


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ("full", "LEVENSHT/KEY B,NORMAL/KEY 1-3,PUZZLES/KEY 4/5,TIME/KEY 7/8,PRACTICE/KEY 0"),
        ("compact", "WORD/B,NORM/1-3,PUZZ/4/5,TIME/7/8,PRAC/0"),
    ],
)
def test_left_alone_the_ready_screen_names_every_choice_and_its_keys(make_board, build, expected):
    board = make_board(build=build)
    first = "/".join(board.rows)
    board.wait(3000)
    assert turns(board, 7) == [first, *expected.split(","), first]


@pytest.mark.parametrize(
    ("keys", "shown", "seconds"),
    [
        ("5 5", ("PUZZLES", "15.00", "3"), 900),
        ("4", ("PUZZLES", "5.00", "1"), 300),
        ("5 " * 12, ("PUZZLES", "45.00", "9"), 2700),
        ("8 8", ("TIME", "7.00", ""), 420),
        ("7 " * 7, ("TIME", "1.00", ""), 60),
        ("8 5", ("PUZZLES", "6.00", "2"), 360),
        ("8 7 5", ("PUZZLES", "10.00", "2"), 600),
        ("0 7", ("TIME", "4.00", ""), 240),
        ("PAGE " + "5 " * 8 + "8", ("TIME", "99.59", ""), 5999),
        ("PAGE PAGE 5", ("PUZZLES", "20.00", "2"), 1200),
    ],
)
def test_the_ready_screen_sets_the_puzzles_and_the_time(make_board, keys, shown, seconds):
    board = make_board()
    board.tap(keys)
    assert (*board.rows, board.entry) == shown
    assert board.ask("choices")["time"] == str(seconds)
    board.tap("START")
    assert board.ask("status")["time"] == str(seconds)


def test_a_solve_tells_the_time_the_strikes_and_the_way_back(kitten):
    board = kitten()
    board.tap("START SUB")
    board.wait(83_000)
    board.tap("1 8 SUB")
    assert turns(board, 6) == [
        *("SITTING/KITTEN", "TOOK/1.23", "STRIKES/1", "NEW/BEST", "HOLD C/FOR MENU"),
        "SITTING/KITTEN",
    ]
    assert board.entry == "18"


def test_a_best_time_belongs_to_its_choices_and_lasts_until_power_off(kitten):
    board = kitten()

    def verdict(seconds):
        board.tap("START")
        board.wait(seconds * 1000)
        board.tap("1 8 SUB")
        return turns(board, 4)[-1]

    assert [verdict(s) for s in (20, 30, 10)] == ["NEW/BEST", "BEST/0.20", "NEW/BEST"]
    board.hold("CLR", 1100)
    board.tap("3")
    assert verdict(40) == "NEW/BEST"
    board.hold("CLR", 1100)
    board.tap("2")
    assert verdict(15) == "BEST/0.10"
    assert board.ask("puzzle").items() >= {"taken": "15", "best": "0", "cause": ""}.items()
    board.boot()
    assert verdict(50) == "NEW/BEST"


@pytest.mark.parametrize(
    ("keys", "ms", "why"), [("SUB SUB SUB", 0, "TOO MANY/STRIKES"), ("SUB", 8000, "TIME/UP")]
)
def test_an_explosion_says_why(kitten, keys, ms, why):
    board = kitten(TIME_LIMIT=10)
    board.tap("START " + keys)
    board.wait(ms)
    assert turns(board, 3) == ["BOOM/ANSWER", why, "HOLD C/FOR MENU"]


def test_the_screens_stand_still_while_someone_reads_the_working(kitten):
    board = kitten()
    board.tap("START 1 8 SUB INFO")
    assert set(turns(board, 9)) == {"LD/3"}


@pytest.mark.parametrize("ending", ["1 8 SUB", "SUB SUB SUB"])
def test_clr_goes_back_only_when_held_for_a_second(kitten, ending):
    board = kitten()
    board.tap("START")
    board.hold("CLR", 2500)
    board.tap(ending)
    board.hold("CLR", 900)
    board.wait(500)
    assert board.state != "ready"
    board.hold("CLR", 1050)
    assert (board.state, board.rows, board.led()) == ("ready", ("LEVENSHT", "PRESS *"), "off")


@pytest.mark.parametrize(
    ("keys", "key", "ms", "label"),
    [("", "START", 2000, "GIVE UP"), ("1 8 SUB", "CLR", 1000, "MENU")],
)
def test_a_held_key_shows_a_growing_bar_and_a_tap_does_not(kitten, keys, key, ms, label):
    board = kitten()
    board.tap("START " + keys)
    board.ask("down " + key)
    board.wait(150)
    assert board.rows == WORDS
    bars = []
    for _ in range(3):
        board.wait(ms // 4)
        assert board.rows[0] == label
        bars.append(len(board.rows[1]))
    assert 0 < bars[0] < bars[1] < bars[2]
    board.ask("up " + key)
    board.wait(50)
    assert board.rows == WORDS


def test_a_host_that_leaves_lets_go_of_clr(kitten):
    board = kitten()
    board.tap("START 1 8 SUB")
    board.ask("down CLR")
    board.pico.usb.connected = False
    board.wait(1500)
    assert board.led() == "green"


def test_giving_up_keeps_the_working_until_a_choice_is_made(kitten):
    board = kitten()
    board.tap("START")
    board.hold("START", 2100)
    board.tap("INFO")
    assert (board.state, board.rows, board.ask("puzzle")["cause"]) == (
        *("ready", ("LD", "3"), "gave-up"),
    )
    board.tap("PAGE")
    assert (board.rows, board.entry) == (("VERBAL", "PRESS *"), "")


def test_a_bigger_bomb_hears_of_one_solve_and_its_module_offers_no_way_back(kitten):
    board = kitten(LINK="wires", PUZZLES=2)
    solved = []
    board.pico.gpio.watchers[board.pins["SOLVED"]] = solved.append
    board.pico.gpio.outside[board.pins["ARM"]] = lambda: False
    board.wait(200)
    board.tap("1 8 SUB")
    board.wait(1600)
    assert solved == []
    board.tap("1 8 SUB")
    board.hold("CLR", 1500)
    assert (solved, set(turns(board, 6))) == ([True], {"SITTING/KITTEN"})


@pytest.mark.parametrize("link", ["wires", "uart"])
@pytest.mark.parametrize(
    ("settings", "lacking"),
    [({}, True), ({"GAME": "mixed"}, True), ({"GAME": "verbal"}, False), ({"CARDS": 3}, False)],
)
def test_a_bigger_bomb_demands_edgework_only_for_a_game_that_lacks_it(
    make_board, link, settings, lacking
):
    board = make_board(LINK=link, **settings)
    if link == "wires":
        board.pico.gpio.outside[board.pins["ARM"]] = lambda: False
    else:
        board.pico.uart.host_write(checked("reset id=1") + checked("start id=2"))
    board.wait(300)
    assert (board.state == "playing") != lacking


@pytest.mark.parametrize("untimed", [{"PRACTICE": "true"}, {"TIME_LIMIT": 0}])
def test_a_round_with_no_clock_sets_no_best_time(kitten, untimed):
    board, seen = kitten(**untimed), set()
    board.tap("START 1 8 SUB")
    for _ in range(6):
        board.wait(2000)
        seen |= set(board.rows)
    assert ("TOOK" in seen, "BEST" in seen, board.ask("puzzle")["best"]) == (True, False, "0")
