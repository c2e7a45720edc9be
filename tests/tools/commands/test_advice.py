"""Notes on what the board accepts, although its writer hardly meant it."""

import json

import pytest


def test_bare_ports_count_as_ports(levmod):
    edgework = "2B 1H // *FRK // DVI RCA // KT4NE8"
    status, out, err = levmod("answer", "SITTING", "KITTEN", "--edgework", edgework, "--json")
    assert (status, json.loads(out)["answer"], err) == (0, 8, "")


@pytest.mark.parametrize("command", ["answer", "check", "deal", "run", "flash"])
def test_an_indicator_that_the_game_lacks_gets_a_note(levmod, tmp_path, command):
    def said(edgework):
        (tmp_path / "settings.toml").write_text(f'EDGEWORK = "{edgework}"')
        flags = {
            "answer": ["SITTING", "KITTEN", "--edgework", edgework],
            "check": [tmp_path],
            "deal": ["--edgework", edgework],
            "run": ["--edgework", edgework, "--keys", "START"],
            "flash": ["--to", tmp_path],
        }
        status, out, err = levmod(command, *flags[command])
        assert status == 0
        return out + err

    assert "Note: 'ABC' counts as an indicator" in said("2B // FRK abc CAR // KT4NE8")
    assert "Note:" not in said("2B // FRK CAR // KT4NE8")


def test_notes_stay_out_of_the_json(levmod, tmp_path):
    (tmp_path / "settings.toml").write_text('EDGEWORK = "abc KT4NE8"')
    _, out, err = levmod("check", tmp_path, "--json")
    assert (list(json.loads(out)), err.count("Note:")) == (["settings"], 1)


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        ("DECK_FILE = d", "DECK_FILE is a list for the game verbal, which GAME leaves out."),
        ("WORD_FILE = w\nGAME = verbal", "WORD_FILE is a list for the game levenshtein"),
        ("WORD_FILE = w\nWORDS = otter stoat", "none comes from WORD_FILE"),
        ("WORD_FILE = w\nDECK_FILE = d\nGAME = mixed", ""),
    ],
)
def test_a_list_that_would_not_be_dealt_gets_a_note(levmod, tmp_path, lines, note):
    (tmp_path / "settings.toml").write_text(lines)
    (tmp_path / "w").write_text("otter\nbadger")
    (tmp_path / "d").write_text("easy SEND MORE MONEY 9567 1085 10652")
    status, _, err = levmod("check", tmp_path)
    assert (status, note in err, err.count("Note:")) == (0, True, bool(note))
