import json
import os
import re
import subprocess
import sys

import pytest

EDGEWORK = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"
ANSWER = ("answer", "sitting", "kitten", "--edgework", EDGEWORK)
PROGRAM = [sys.executable, "-c", "import sys, levmod_tools.cli as c; sys.exit(c.main())"]


def records(levmod, *flags):
    status, out, err = levmod("deal", "--json", *flags)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize(
    ("words", "edgework", "distance", "answer"),
    [
        ("SITTING KITTEN", EDGEWORK, 3, 18),
        ("SITTING KITTEN", "0B 0H // *FRK // [DVI] [DVI, PS2] // AB1CE2", 3, 5),
        ("SITTING KITTEN", "4B 2H // *FRK CAR // [Serial] // LG3ND1", 3, 3),
        ("ELEPHANT WIZARDRY", "12B 6H // FRK CAR BOB // [DVI, PS2] // KT4NE8", 8, 2),
    ],
)
def test_answer_as_json(levmod, words, edgework, distance, answer):
    status, out, _ = levmod("answer", *words.split(), "--edgework", edgework, "--json")
    assert (status, json.loads(out)) == (0, {"distance": distance, "answer": answer})


def test_answer_names_a_slip(levmod):
    assert json.loads(levmod(*ANSWER, "--submitted", 12, "--json")[1])["slips"] == ["holders"]
    assert "counted holders instead of batteries" in levmod(*ANSWER, "--submitted", 12)[1]
    assert "No common slip gives 77." in levmod(*ANSWER, "--submitted", 77)[1]
    assert "nothing typed" in levmod(*ANSWER, "--submitted", "-")[1]


def test_the_working_reads_without_colour(levmod, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    plain = levmod(*ANSWER)[1]
    assert plain.isascii() and "\x1b" not in plain
    assert re.findall(r"\[(\d)\]", plain) == list("01111223")
    assert "  N   6   6   5   4   3   3  [2]\n" in plain
    assert "2. Change I to E  KITTENG\n" in plain
    assert "Answer = 18" in plain

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = levmod(*ANSWER)[1]
    assert "32m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain
    monkeypatch.setenv("NO_COLOR", "1")
    assert "32m" not in levmod(*ANSWER)[1]


def test_the_working_is_the_same_in_a_windows_code_page(levmod, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    env = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run([*PROGRAM, *ANSWER], env=env, capture_output=True, check=True)
    assert done.stdout.decode("cp437").splitlines() == levmod(*ANSWER)[1].splitlines()


def test_seeds_count_up_and_wrap(levmod):
    dealt = records(levmod, "--seed", 2**32 - 2, "--count", 3)
    assert [record["seed"] for record in dealt] == [2**32 - 2, 2**32 - 1, 0]
    assert dealt[2:] == records(levmod, "--seed", 0)
    assert list(dealt[0]) == ["seed", "words", "edgework", "answer"]


def test_a_round_with_no_seed_can_be_dealt_again(levmod):
    (record,) = records(levmod)
    assert records(levmod, "--seed", record["seed"]) == [record]


def test_deal_reads_a_settings_file_and_flags_win(levmod, tmp_path):
    (tmp_path / "mine.txt").write_text("otter\nbadger\n")
    (tmp_path / "settings.toml").write_text('SEED = 9\nWORD_FILE = "mine.txt"\n')
    (record,) = records(levmod, "--settings", tmp_path / "settings.toml")
    assert (record["seed"], sorted(record["words"])) == (9, ["BADGER", "OTTER"])
    assert records(levmod, "--settings", tmp_path / "settings.toml", "--seed", 3)[0]["seed"] == 3


def test_a_verbal_record_is_what_the_board_asks_and_takes(levmod, make_board):
    board = make_board(GAME="verbal", SEED=40)
    dealt = records(levmod, "--game", "verbal", "--seed", 40, "--count", 5)
    assert len(dealt) == 5
    for record in dealt:
        first, second, total = record["words"]
        board.tap("START")
        assert board.rows == (first, f"+{second}")
        board.tap("PAGE")
        assert board.rows == (f"={total}", f"{record['ask']}=?")
        board.tap(" ".join([*str(record["answer"]), "SUB"]))
        assert board.led() == "green"


@pytest.mark.parametrize(("game", "working"), [("levenshtein", "[0]"), ("verbal", "Column")])
def test_text_lists_the_same_round_and_can_explain_it(levmod, game, working):
    flags = ("--seed", 1, "--game", game)
    (record,) = records(levmod, *flags)
    (line,) = levmod("deal", *flags)[1].splitlines()
    assert {*record["words"], str(record["answer"])} <= set(line.split())
    explained = levmod("deal", *flags, "--explain")[1]
    assert working in explained
    assert f"Answer = {record['answer']} " in explained


@pytest.mark.parametrize("puzzles", [1, 3])
def test_a_record_covers_every_puzzle_and_the_card(levmod, make_board, puzzles):
    board = make_board(GAME="mixed", PUZZLES=puzzles, CARDS=9, SEED=5)
    flags = ("--game", "mixed", "--puzzles", puzzles, "--cards", 9, "--seed", 5, "--count", 2)
    games = []
    for record in records(levmod, *flags):
        each = record.get("puzzles", [record])
        assert each[0].items() <= record.items()
        board.tap("START")
        assert board.rows[0] == f"CARD {record['card']}"
        for puzzle in each:
            board.wait(2500)
            assert (board.state, board.rows[0]) == ("playing", puzzle["words"][0])
            assert board.ask("puzzle")["game"] == puzzle["game"]
            games.append(puzzle["game"])
            board.tap(" ".join([*str(puzzle["answer"]), "SUB"]))
        assert (board.state, board.strikes) == ("solved", 0)
    assert sorted(games) == ["levenshtein"] * puzzles + ["verbal"] * puzzles


def test_text_lists_and_explains_every_puzzle(levmod):
    flags = ("--game", "mixed", "--puzzles", 3, "--cards", 9, "--seed", 5)
    (record,) = records(levmod, *flags)
    lines = levmod("deal", *flags)[1].splitlines()
    for number, (line, puzzle) in enumerate(zip(lines, record["puzzles"], strict=True), 1):
        start = f"seed 5 card {record['card']} {number} of 3 {puzzle['words'][0]} "
        assert " ".join(line.split()).startswith(start)
    explained = re.findall(r"Answer = (\d+)", levmod("deal", *flags, "--explain")[1])
    assert explained == [str(puzzle["answer"]) for puzzle in record["puzzles"]]


def test_answer_takes_a_cards_number(levmod):
    dealt = records(levmod, "--cards", 50, "--seed", 1, "--count", 50)
    assert {record["card"] for record in dealt} == set(range(1, 51))
    for record in dealt:
        out = levmod("answer", *record["words"], "--card", record["card"], "--json")[1]
        assert json.loads(out)["answer"] == record["answer"]
    text = levmod("answer", *record["words"], "--card", record["card"])[1]
    assert text.startswith(f"Edgework: {record['edgework']}\n")


@pytest.mark.parametrize("flags", [("--game", "verbal"), ("--edgework", EDGEWORK)])
def test_cards_that_play_no_part_get_a_note(levmod, flags):
    _, out, err = levmod("deal", "--cards", 5, *flags)
    assert "card" not in out
    assert "no cards" in err


@pytest.mark.parametrize("style", ["--json", "--explain"])
def test_a_long_deal_streams_and_stops_with_its_reader(style):
    command = [*PROGRAM, "deal", "--seed", "1", "--count", "1000000", style]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"seed" in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (("answer", "cat", "kitten", "--edgework", EDGEWORK), "'cat'"),
        (("answer", "sitting", "kitten", "--edgework", "2B [Lava] KT4NE8"), "'Lava'"),
        (("answer", "sitting", "kitten"), "--edgework"),
        (("answer", "sitting", "kitten", "--card", 0), "--card: '0'"),
        (("answer", "sitting", "kitten", "--card", 51), "50"),
        ((*ANSWER, "--card", 1), "not allowed with"),
        ((*ANSWER, "--submitted", 102), "--submitted: '102'"),
        (("deal", "--count", 0), "--count: '0'"),
        (("deal", "--count", 1_000_001), "1000000"),
        (("deal", "--seed", 2**32), "4294967295"),
        (("deal", "--title", "Party"), "--pdf"),
        (("deal", "--game", "verbal", "--words", "sitting", "kitten"), "--words"),
    ],
)
def test_bad_input_gets_one_line(levmod, argv, cause):
    status, out, err = levmod(*argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_flag_does_not_let_half_of_an_oversized_settings_file_through(levmod, tmp_path):
    path = tmp_path / "settings.toml"
    path.write_bytes(b"# a note\r\n" * 2000 + b'GAME = "verbal"\r\n')
    status, _, err = levmod("deal", "--settings", path, "--seed", 1)
    assert status == 2 and err == levmod("deal", "--settings", path)[2]
