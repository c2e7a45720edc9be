"""`levmod deck` on sums that a user wrote."""

import json
from pathlib import Path

import pytest

from levmod_device.drive import Drive
from levmod_tools.games.verbal import deck_file

SUMS = ["SEND + MORE = MONEY", "TO + GO = OUT"]
DECK = ["easy TO GO OUT 21 81 102", "normal SEND MORE MONEY 9567 1085 10652"]


@pytest.fixture
def make(levmod, tmp_path, monkeypatch):
    """make(text, *flags) gives the deck's entries, and the command's two streams."""
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        Path("in.txt").write_bytes(text.encode())
        status, out, err = levmod("deck", "in.txt", "--force", *flags)
        assert status == 0, err
        return Path("deck.txt").read_text().splitlines()[1:], out, err

    return run


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(SUMS),
        "\ufeff# Mine\r\nto+go==out?\r\n\r\n  Send\u00a0+ More = Money.  # Dudeney\r\n",
        "Sums for a rainy day\n\n1. SEND + MORE = MONEY\n2) **TO + GO = OUT**\n",
        "MONEY = SEND + MORE\nTO = OUT - GO\n",
        "MONEY - SEND = MORE\nOUT \u2212 TO = GO",
        'Page,Puzzle,Notes\n3,"SEND + MORE = MONEY",old\n4,TO + GO = OUT,short\n',
        "hard SEND MORE MONEY 1 2 3\nhard to go out 21 81 102",
        "S E N D + M O R E = M O N E Y\nO U T - T O = G O",
    ],
    ids=["plain", "as typed", "numbered", "total first", "minus", "csv", "a deck", "spaced"],
)
def test_sums_are_solved_and_graded_however_they_were_written(make, text):
    assert make(text)[0] == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ONE + ONE = THREE", "it has no solution"),
        ("TWO + TWO = FOUR", "it has several solutions"),
        ("SATURN + URANUS = NEPTUNES", "'NEPTUNES' does not fit the displays"),
        ("FORTY + TEN + TEN = SIXTY", "the displays fit only WORD + WORD = WORD"),
        ("TWO * TWO = THREE", "the displays fit only"),
        ("SEND + MORE", "it needs an ="),
        ("AB + C = DE = FG - H", "the displays fit only"),
        ("ДА + ДА = НЕТ", "in the letters A to Z"),  # noqa: RUF001
        ("A + A = A", "two different letters"),
        ("MORE + SEND = MONEY", "already in the deck"),
    ],
)
def test_a_sum_that_cannot_be_dealt_is_named_and_the_rest_are_kept(make, text, cause):
    lines, out, err = make("\n".join([*SUMS, text]), "--json")
    (refused,) = json.loads(out)["refused"]
    assert lines == DECK
    assert refused["sum"] == text and cause in refused["cause"]
    assert f"Left out '{text}': {refused['cause']}." in err


def test_a_sum_past_the_hardest_grade_is_kept_and_dealt(make):
    lines, _, err = make("CROSS + ROADS = DANGER")
    assert lines == ["hard CROSS ROADS DANGER 96233 62513 158746"]
    assert "harder than the hard sums" in err
    files = {"settings.toml": b"GAME = verbal\nDECK_FILE = d", "d": Path("deck.txt").read_bytes()}
    settings, lists = Drive(files).load()
    assert settings.options.deal(1, lists)[0].words == ["CROSS", "ROADS", "DANGER"]


def test_accents_are_folded_before_solving(make):
    assert make("TÖ + GÖ = ÖUT")[0] == DECK[:1]


def test_words_are_searched_beside_the_sums_which_come_first(make, monkeypatch):
    text = "send, more, money, to, go, out\nEAT + THAT = APPLE\nGO + TO = OUT"
    totals = sorted(line.split()[3] for line in make(text)[0])
    assert totals == ["APPLE", "MONEY", "OUT"]
    monkeypatch.setattr(deck_file, "MAX_DECK", 2)
    assert sorted(line.split()[3] for line in make(text)[0]) == ["APPLE", "OUT"]


def test_a_deck_reads_words_as_a_list_does(make):
    words = ["send", "more", "money", "to", "go", "out"]
    table = "English;German\n" + "".join(f"{word};x{word}\n" for word in words)
    assert make(table, "--column", "english")[0] == make("\n".join(words))[0] != []
