"""The manual's rules, read afresh, against the firmware at its pins."""

import json

import pytest
from players import follow_the_manual, read_info, read_screen, submit, values


def play(board):
    board.tap("START")
    words = read_screen(board)
    screens = read_info(board)
    answer = follow_the_manual(*words, screens)
    assert board.led() == "off"
    submit(board, answer)
    assert (board.led(), board.strikes) == ("green", 0), (words, screens, answer)
    return list(words), screens, answer


@pytest.mark.soak
@pytest.mark.parametrize(
    ("seed", "difficulty", "build"),
    [
        (0, "easy", "full"),
        (1000, "normal", "compact"),
        (2000, "hard", "full"),
        (2**32 - 3, "classic", "full"),
    ],
)
def test_seeded_rounds_are_solved_and_are_what_deal_lists(
    make_board, levmod, soak, seed, difficulty, build
):
    count = soak(6, 50)
    board = make_board(SEED=seed, DIFFICULTY=difficulty, build=build)
    flags = "--seed", seed, "--count", count, "--difficulty", difficulty
    _, out, _ = levmod("deal", *flags, "--json")
    listed = [json.loads(line) for line in out.splitlines()]
    assert len(listed) == count
    for record in listed:
        words, screens, answer = play(board)
        assert (words, answer) == (record["words"], record["answer"])
        assert record["edgework"].endswith(values(screens, "SN")[0])


@pytest.mark.parametrize(
    ("edgework", "answer"),
    [
        ("4B 2H // *FRK CAR // [Serial] // LG3ND1", 8),
        ("0B 0H // *FRK // [DVI] [DVI, PS2] [Empty] // AL1CE2", 10),
        ("12B 6H // FRK CAR BOB // [DVI, PS2] // KT4NE8", 2),
        ("1B 1H // *FRK // [ComponentVideo, CompositeVideo] // P41NA9", 10),
    ],
)
def test_the_rules_that_chance_seldom_reaches(make_board, edgework, answer):
    assert play(make_board(WORDS="ELEPHANT WIZARDRY", EDGEWORK=edgework))[2] == answer
