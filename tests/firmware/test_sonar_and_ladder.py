"""The two games that answer keys, at the pins, and how badly guessing pays in them."""

from collections import Counter
from itertools import permutations

import pytest
from rapidfuzz.distance import Levenshtein

from levmod.core.puzzle import GRADES
from levmod_device import image
from levmod_device.drive import Drive
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_tools.games.debrief import debrief, to_submit

CASING = "0B 0H // *SND *BOB // [Serial] [Empty] [DVI, RCA] // 871QL0"
SONAR = {"GAME": "sonar", "SEED": 0}  # SEED is number 31 of COVE, whose probes 1 and 2 follow.
FIRST, SECOND = ("BEST", "3 AWAY"), ("BOLD", "3 AWAY")
LADDER = {"GAME": "ladder", "SEED": 57, "EDGEWORK": CASING}  # WOKE WORE WORD WARD YARD
PAUSE_MS = 1600


def lines(name):
    return [
        line.split()
        for line in image.files()["lib/levmod/core/games/" + name].decode().splitlines()
    ]


def puzzles(count, **chosen):
    settings, lists = Drive.with_settings(None, {k: str(v) for k, v in chosen.items()}).load()
    return [settings.options.deal(seed, lists)[0] for seed in range(count)]


def pages(board, count):
    seen = []
    for _ in range(count):
        seen.append(board.rows)
        board.tap("PAGE")
    return seen


def test_a_ping_shows_its_echo_and_page_the_earlier_ones(make_board):
    board = make_board(**SONAR)
    board.tap("START")
    assert board.rows == ("COVE", "5 PINGS")
    board.tap("1 PAGE 2 PAGE")
    assert board.entry == ""
    assert pages(board, 4) == [SECOND, ("COVE", "3 PINGS"), FIRST, SECOND]
    board.tap("3 1 SUB")
    assert (board.state, board.strikes, board.rows) == ("solved", 0, ("SEED", "HIT"))


def test_an_echo_again_is_free_and_a_sixth_ping_tells_nothing(make_board):
    board = make_board(**SONAR)
    board.tap("START 1 PAGE 1 PAGE PAGE")
    assert board.rows == ("COVE", "4 PINGS")
    board.tap("2 PAGE 3 PAGE 4 PAGE 5 PAGE 6 PAGE")
    assert (board.rows, board.entry, board.strikes) == (("COVE", "0 PINGS"), "", 0)
    board.tap("1 PAGE")
    assert board.rows == FIRST


@pytest.mark.parametrize("entry", ["0", "2 4"])
def test_page_keeps_an_entry_that_is_no_probe(make_board, entry):
    board = make_board(**SONAR)
    board.tap(f"START {entry} PAGE")
    assert (board.rows, board.entry) == (("COVE", "5 PINGS"), entry.replace(" ", ""))


def test_a_strike_keeps_the_word_and_the_echoes_and_the_end_stops_the_pings(make_board):
    board = make_board(**SONAR)
    board.tap("START 2 PAGE 1 0 SUB")
    assert (board.rows, board.strikes) == (SECOND, 1)
    board.tap("1 6 SUB 1 SUB 3 PAGE")
    told = board.ask("puzzle")
    assert (board.state, told["words"], told["answer"]) == ("exploded", "SEED BOLD", "31")
    round = debrief("sonar", told["words"].split(), "", told["ask"], told["wrong"].split())
    assert [verdict["slips"] for verdict in round["wrong"]] == [["distance"], ["too-soon"], []]


def test_a_right_rung_moves_on_and_a_wrong_one_stays(make_board):
    board = make_board(**LADDER)
    board.tap("START")
    first = pages(board, 5)
    assert (first[0], first[2]) == (("WOKE", "GO 2"), ("WOKE", "WORE  12"))
    board.tap("1 1 SUB")
    assert (board.strikes, pages(board, 5)) == (1, first)
    board.tap("1 2 SUB")
    assert (board.rows, board.entry, board.state) == (("RUNG", "2/4"), "", "playing")
    board.wait(PAUSE_MS)
    assert board.rows == ("WORE", "GO 5")
    assert to_submit(board.ask("puzzle")) == [23, 33, 44]
    assert "answer" not in board.ask("puzzle")
    board.tap("4 4 SUB")
    assert (board.rows, board.strikes) == (("WORE", "GO 5"), 2)
    for keys in ("2 3 SUB", "3 3 SUB", "4 4 SUB"):
        board.wait(PAUSE_MS)
        board.tap(keys)
    assert (board.state, board.rows) == ("solved", ("YARD", "TOP"))


@pytest.mark.parametrize("again", ["SUB", "1 2 SUB"])
def test_a_rung_that_is_submitted_twice_does_not_strike(make_board, again):
    board = make_board(**LADDER)
    board.tap(f"START 1 2 SUB {again}")
    board.wait(PAUSE_MS)
    assert (board.rows[0], board.entry, board.strikes) == ("WORE", "", 0)


def test_each_rung_has_its_own_hints_and_sonar_repeats_none(make_board):
    board = make_board(**LADDER)
    board.tap("START")
    assert [board.ask("hint")["hint"] for _ in range(2)] == ["RUNG 1 IS A YES", "RUNG 1 LETTER 3"]
    board.tap("1 2 SUB")
    assert board.ask("hint")["hint"] == "RUNG 2 IS A NO"
    board = make_board(**SONAR)
    board.tap("START")
    assert board.ask("hint")["hint"] == "IT ENDS WITH D"
    board.tap("1 PAGE")
    assert (board.rows, board.ask("hint")["hint"]) == (FIRST, "STARTS WITH S")


def test_a_bomb_hears_only_of_the_last_rung_and_nothing_is_imported(make_board):
    board, loaded = make_board(GAME="all", PUZZLES=4, RULE_SEED=7, EDGEWORK=CASING, LINK="uart"), []
    bomb = stand_in_for(board)
    board.pico.on_load = loaded.append
    bomb.arm(Plan(board.settings.options.edgework, 300, 3))
    board.wait(1000)
    for _ in range(4):
        for number in to_submit(board.ask("puzzle")):
            assert bomb.state == "running"
            board.tap(" ".join([*str(number), "SUB"]))
            board.wait(PAUSE_MS)
    assert (bomb.state, bomb.strikes, loaded) == ("defused", 0, [])


def test_in_a_room_the_lockout_stops_pings_and_an_explosion_keeps_the_rung(make_board):
    board = make_board(**SONAR, REWARD="LOCK 1")
    board.tap("START 1 0 SUB 4 PAGE")
    assert board.ask("puzzle")["words"] == "SEED"
    board = make_board(**LADDER, REWARD="LOCK 1", LOCKOUT=0, STRIKE_LIMIT=1)
    board.tap("START 1 2 SUB")
    board.wait(PAUSE_MS)
    board.tap("2 1 SUB INFO")
    assert (board.rows[0], board.entry) == ("BOOM", "")
    board.tap("START")
    assert board.rows == ("WORE", "GO 5")


def test_a_room_resumes_after_pings_with_its_strikes_and_the_same_word(make_board):
    board = make_board(**SONAR, REWARD="LOCK 1", RESUME="true")
    board.tap("START 1 PAGE 1 0 SUB")
    board.wait(500)
    board.power_off()
    board.boot()
    board.ask("forgive")
    board.wait(100)
    assert (board.strikes, board.rows) == (1, ("COVE", "5 PINGS"))
    board.tap("3 1 SUB")
    assert board.state == "solved"


def test_the_three_best_guesses_seldom_find_the_hidden_word():
    for rule_seed in (1, 2, 3):
        dealt = puzzles(480, GAME="sonar", RULE_SEED=rule_seed)
        for chart in ("COVE", "REEF"):
            answers = Counter(puzzle.answer for puzzle in dealt if puzzle.ask == chart)
            assert sum(count for _, count in answers.most_common(3)) / answers.total() <= 0.15


def test_no_order_of_guesses_climbs_many_ladders():
    """A guesser may go by the numbers, or by the kinds of edit. The third mistake explodes."""

    def kind(word, offer):
        ((edit, at, _),) = Levenshtein.editops(word, offer)
        return at if edit == "replace" else edit

    ladders = []
    for word, *fields in lines("ladder/ladders-normal.txt"):
        ladders.append([])
        for at in range(0, len(fields), 5):
            right, offers = int(fields[at][0]) - 1, fields[at + 1 : at + 5]
            ladders[-1].append((right, [kind(word, offer) for offer in offers]))
            word = offers[right]

    def share(mistakes):
        return sum(sum(mistakes(*rung) for rung in ladder) < 3 for ladder in ladders) / len(ladders)

    by_number = max(share(lambda right, _, o=o: o.index(right)) for o in permutations(range(4)))
    seen = Counter(kind for ladder in ladders for _, kinds in ladder for kind in kinds)
    taken = Counter(kinds[right] for ladder in ladders for right, kinds in ladder)
    odds = {kind: taken[kind] / seen[kind] for kind in seen}
    by_kind = share(lambda right, kinds: sum(odds[kind] > odds[kinds[right]] for kind in kinds))
    print(f"by number {by_number:.1%}, by kind {by_kind:.1%}")
    assert max(by_number, by_kind) <= 0.15


@pytest.mark.parametrize("grade", GRADES)
def test_the_words_are_vetted_and_each_offer_is_one_edit_of_its_own_kind(grade):
    vetted = {word for (word,) in lines("levenshtein/words.txt")}
    for chart in lines(f"sonar/charts-{grade}.txt"):
        assert len(set(chart) & vetted) == len(chart)
    for word, *fields in lines(f"ladder/ladders-{grade}.txt"):
        assert len(fields) == 5 * (3 + GRADES.index(grade))
        for at in range(0, len(fields), 5):
            offers = fields[at + 1 : at + 5]
            edits = [Levenshtein.editops(word, offer) for offer in offers]
            assert {word, *offers} <= vetted
            assert len({e.src_pos if e.tag == "replace" else e.tag for (e,) in edits}) == 4
            word = offers[int(fields[at][0]) - 1]


def test_no_one_ping_finds_a_word_at_normal():
    for chart in lines("sonar/charts-normal.txt"):
        for probe in chart[:9]:
            assert (
                min(Counter(Levenshtein.distance(probe, word) for word in chart[9:]).values()) > 1
            )


@pytest.mark.parametrize(("game", "count"), [("sonar", 48), ("ladder", 80)])
def test_no_puzzle_repeats_until_all_have_been_dealt(game, count):
    assert len({(puzzle.ask, *puzzle.words) for puzzle in puzzles(count, GAME=game)}) == count
