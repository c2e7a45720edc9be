from itertools import permutations

import pytest

from levmod import pins
from levmod.core.play import Play
from levmod.core.puzzle import GRADES
from levmod.parts import font
from levmod_device.drive import Drive

DECK = {"deck.txt": b"easy SEND MORE MONEY 9567 1085 10652\n"}
DIGIT = dict(zip("SENDMORY", "95671082", strict=True))


def brute_force(first, second, total):
    letters = sorted(set(first + second + total))
    weight = dict.fromkeys(letters, 0)
    for word, sign in ((first, 1), (second, 1), (total, -1)):
        for power, letter in enumerate(reversed(word)):
            weight[letter] += sign * 10**power
    for digits in permutations(range(10), len(letters)):
        if not sum(map(int.__mul__, weight.values(), digits)):
            digit = dict(zip(letters, digits, strict=True))
            if all(digit[word[0]] for word in (first, second, total)):
                return digit
    raise AssertionError("no solution")


def test_a_shipped_puzzle_is_solved_from_what_the_displays_show(make_board):
    board = make_board(SEED=3, DIFFICULTY="easy")
    board.tap("PAGE")
    assert board.rows == ("VERBAL", "PRESS *")
    board.tap("START")
    first, second = board.rows
    board.tap("PAGE")
    total, question = board.rows
    assert (second[0], total[0], question[2:]) == ("+", "=", "=?")
    digit = brute_force(first, second[1:], total[1:])
    board.tap("SUB")
    assert board.strikes == 1
    board.tap(f"{digit[question[0]]} {digit[question[1]]} SUB")
    assert (board.state, board.led()) == ("solved", "green")


def test_the_addends_line_up_on_the_right(make_board):
    board = make_board(GAME="verbal", DECK_FILE="deck.txt", files=DECK)
    board.tap("START")
    lit = board.segments()
    assert lit[pins.TOP[0]] + lit[pins.TOP[1]] == font.row_masks("    SEND")
    assert lit[pins.BOTTOM[0]] + lit[pins.BOTTOM[1]] == font.row_masks("   +MORE")


def test_it_has_a_longer_clock_no_edgework_and_its_own_working(make_board):
    board = make_board(GAME="verbal", DECK_FILE="deck.txt", files=DECK, STRIKE_LIMIT=1)
    seen = []
    for key in ["START", "INFO", "INFO", "INFO", "SUB", "INFO", "INFO", "INFO"]:
        board.tap(key)
        seen.append("/".join(board.rows))
    assert seen[1:4] == ["TIME/15.00", "STRIKES/0", "END/"]
    assert seen[5:] == ["SEND/9567", "MORE/1085", "MONEY/10652"]


def test_the_compact_build_pages_through_every_half_that_has_a_sign_or_a_letter(make_board):
    board = make_board(GAME="verbal", DECK_FILE="deck.txt", files=DECK, build="compact")
    seen = []
    for key in ["START", "PAGE", "PAGE", "PAGE", "PAGE"]:
        board.tap(key)
        seen.append(board.rows)
    assert seen[:2] == [(".", "+."), ("SEND", "MORE")]
    assert [top for top, _ in seen[2:]] == ["=M.", "ONEY", "."]
    board.tap(" ".join(DIGIT[letter] for letter in seen[3][1][:2]) + " SUB")
    assert board.state == "solved"


@pytest.mark.parametrize("grade", GRADES)
def test_every_shipped_sum_opens_with_its_plus_on_the_compact_build(grade):
    settings, lists = Drive({"settings.toml": f"GAME=verbal\nDIFFICULTY={grade}".encode()}).load()
    play = Play(settings.options, lists, 0)
    play.width = 4
    for _ in range(400):
        play.start()
        assert "+" in play.view()[1]


def test_page_comes_round_to_the_first_game(make_board):
    board = make_board(GAME="verbal")
    board.tap("PAGE")
    assert board.rows[0] == "MIXED"
    board.tap("PAGE PAGE PAGE")
    assert board.rows[0] == "ALL"
    board.tap("PAGE")
    assert board.rows[0] == "LEVENSHT"
