"""Arguments as other people's shells pass them, and flags that the game has no use for."""

import sys
from pathlib import Path

import pytest

from levmod_sim import endpoint
from levmod_web.served import server

BAD = "caf\udce9"  # Latin-1, as Python hands it over on a UTF-8 system.
WORDS = ("--words", "SITTING", "KITTEN")
EDGEWORK = ("--edgework", "2B 1H // KT4NE8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "argv",
    [
        ("run", "--keys", BAD),
        ("run", "--keys", f"expect:top={BAD}"),
        ("run", "--keys", f'set:EDGEWORK="{BAD[1:]} KT4NE8"'),
        ("run", "--keys=", "--edgework", f"{BAD[1:]} KT4NE8"),
        ("run", "--keys=", "--words", "KITTEN", BAD),
        ("run", "--keys=", "--port", BAD),
        ("deal", "--seed", BAD),
        ("answer", "KITTEN", BAD, *EDGEWORK),
        ("solve", "A", "=", BAD),
        ("serve", "--can", BAD),
        ("play", "--http-port", BAD),
    ],
    ids=ascii,
)
def test_bytes_that_are_not_text_get_one_line(levmod, argv):
    status, out, error = levmod(*argv)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "af?" in error and "not text" in error


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_files_name_may_hold_them(levmod):
    Path(BAD).write_text("expect:state=solved")
    status, out, error = levmod("run", BAD, "--junit", f"{BAD}.xml")
    assert (status, out) == (1, "failed   caf?\n")
    assert r"caf\udce9 failed" in error and 'name="caf?"' in Path(f"{BAD}.xml").read_text()
    assert levmod("run", f"{BAD}.txt")[0] == levmod(BAD)[0] == 2


def test_run_expands_what_the_shell_did_not(levmod):
    Path("[old]").mkdir()
    for name in ("b.txt", "a.txt", "c.md"):
        Path("[old]", name).write_text("START")
    status, out, _ = levmod("run", "[old]/*.txt", "[old]/?.md")
    assert (status, [line[-5:].lstrip("/\\") for line in out.splitlines()]) == (
        0,
        ["a.txt", "b.txt", "c.md"],
    )
    status, _, error = levmod("run", "*.txt")
    assert status == 2 and "no file matches *.txt" in error


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses such a name")
def test_a_name_that_exists_is_no_pattern(levmod):
    for name in ("why?", "whys"):
        Path(name).write_text("START")
    assert levmod("run", "why?")[1] == "passed   why?\n"


@pytest.mark.parametrize(
    ("argv", "text"),
    [
        (("deck",), "SEND\nMORE\nMONEY"),
        (("solve", "--file"), "A = A"),
        (("deal", "--settings"), "SEED = 1"),
    ],
)
def test_a_pattern_for_one_file_must_match_only_one(levmod, argv, text):
    Path("one.in").write_text(text)
    assert levmod(*argv, "*.in")[0] == 0
    Path("two.in").write_text(text)
    status, _, error = levmod(*argv, "*.in")
    assert status == 2 and "both one.in and two.in" in error


class Serving(Exception):
    pass


@pytest.fixture
def notes(levmod, monkeypatch, capsys):
    """The flags that a command has notes about, by the time that it ends or starts to serve."""

    def stop(*_):
        raise Serving

    monkeypatch.setattr(server, "serve", stop)
    monkeypatch.setattr(endpoint, "serve", stop)
    Path("verbal.toml").write_text("GAME = verbal")

    def run(*argv):
        try:
            status, _, error = levmod(*argv)
            assert status == 0, error
        except Serving:
            error = capsys.readouterr().err
        return [line.split()[1] for line in error.splitlines() if line.startswith("Note:")]

    return run


@pytest.mark.parametrize("command", [("run", "--keys="), ("play",), ("serve", "--tcp", 0)], ids=str)
def test_flags_that_verbal_ignores_get_a_note(notes, command):
    assert notes(*command, "--game", "verbal", *WORDS) == ["--words"]
    from_file = (*command, "--settings", "verbal.toml", *WORDS, *EDGEWORK)
    assert notes(*from_file) == ["--words", "--edgework"]
    assert notes(*from_file, "--game", "levenshtein") == []
    assert notes(*command, "--game", "verbal") == []


def test_deal_cannot_change_game_so_it_refuses_the_words(levmod, notes):
    assert notes("deal", "--game", "verbal", *EDGEWORK) == ["--edgework"]
    assert levmod("deal", "--settings", "verbal.toml", *WORDS)[0] == 2


def test_on_a_board_play_follows_its_settings_and_run_puts_them_aside(notes, serve):
    with serve("--tcp", 0, "--settings", "verbal.toml") as port:
        assert notes("run", "--keys=", "--port", port, *WORDS) == []
        assert notes("run", "--keys=", "--port", port, *WORDS, "--game=verbal") == ["--words"]
        assert notes("play", "--port", port, *WORDS) == ["--words"]


def test_the_words_count_once_page_changes_the_game(levmod):
    assert levmod("run", "--game=verbal", *WORDS, "--keys", "PAGE START expect:top=SITTING")[0] == 0
