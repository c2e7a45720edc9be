"""The kit, and the commands, with the games that answer keys and with another rule seed."""

import json

import printed

from levmod_tools.games.debrief import debrief

CASING = "0B 0H // *SND *BOB // [Serial] [Empty] [DVI, RCA] // 871QL0"


def test_a_kits_settings_deal_its_key(kit, make_board):
    pages = kit(
        "--game", "all", "--puzzles", 4, "--rule-seed", 42, "--seed", 3, "--count", 2, "--json"
    )
    assert "levmod manual --rule-seed 42" in " ".join(pages[0].split())
    assert printed.misplaced(kit.path) == []
    board = make_board(files={"settings.toml": printed.settings(pages).encode()})
    board.tap("START")
    key = " ".join(" ".join(printed.titled(pages, "Answer key")).split())
    for puzzle in json.loads(kit.out.splitlines()[0])["puzzles"]:
        numbers = [str(number) for number in puzzle.get("answers", [puzzle["answer"]])]
        assert " ".join(numbers) in key
        for number in numbers:
            board.tap(" ".join([*number, "SUB"]))
            board.wait(1600)
    assert (board.state, board.strikes) == ("solved", 0)


def test_answer_names_the_original_rules_as_a_slip(levmod):
    asked = "answer", "SITTING", "KITTEN", "--edgework", "4B // FRK CAR // P41NA9", "--json"
    out = levmod(*asked, "--rule-seed", 42, "--submitted", 12)[1]
    assert json.loads(out) == {"distance": 3, "answer": (3 + 2) * 6, "slips": ["rule-seed"]}
    status, _, err = levmod(*asked, "--rule-seed", 0)
    assert (status, "--rule-seed: '0' is not" in err) == (2, True)


def test_a_wrong_rung_is_explained():
    round = debrief(
        "ladder", ["WOKE", "WORE", "WORD", "WARD", "YARD"], CASING, "", ["11", "23", "99"]
    )
    wrong, elsewhere, wild = (verdict["text"] for verdict in round["wrong"])
    assert "WOKE to WAKE is Change 2nd, not Change 3rd." in wrong
    assert (elsewhere, wild) == ("That was for another stage.", "No common slip gives 99.")
