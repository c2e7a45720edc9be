"""No command writes over a file that it reads, or lets a user's text steer the terminal."""

import os
import re
from pathlib import Path

import pytest

ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b31m\r\u202e"
RAW = re.compile("[\x1b\x07\x9b\r\u202e]")

# The input's name and contents, and a command that lacks only the name of its output.
SETTINGS = "SEED = 1\n"
WRITERS = {
    "scenario": ("in.xml", "START", "run in.xml --junit"),
    "scenario by wildcard": ("in.xml", "START", "run *n.xml --junit"),
    "run's settings": ("in.xml", SETTINGS, "run --keys START --settings in.xml --junit"),
    "deal's settings": ("in.pdf", SETTINGS, "deal --settings in.pdf --pdf"),
    "pack's settings": ("in.zip", SETTINGS, "pack --settings in.zip -o"),
    "circuitpython": ("in.uf2", "UF2", "pack --circuitpython in.uf2 -o"),
    "a list that settings name": ("in.zip", "otter\nmink", "pack --settings drive -o"),
    "words": ("in.txt", "otter\nmink", "words in.txt --force -o"),
    "deck": ("in.txt", "TO + GO = OUT", "deck in.txt --force -o"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("way", ["name", "detour", "symlink", "hard link"])
@pytest.mark.parametrize("writer", WRITERS)
def test_no_command_overwrites_its_input(levmod, writer, way):
    name, text, command = WRITERS[writer]
    Path(name).write_text(text)
    Path("drive").mkdir()
    Path("drive/settings.toml").write_text('WORD_FILE = "LIST"')
    Path("drive/list").symlink_to(Path(name).resolve())
    target = {"name": name, "detour": f"drive/../{name}"}.get(way, "out" + Path(name).suffix)
    if not os.path.exists(target):
        (os.symlink if way == "symlink" else os.link)(name, target)
    status, _, err = levmod(*command.split(), target)
    assert (status, Path(name).read_text()) == (2, text)
    assert f"{target}: is one of the files to read" in err


def test_a_report_still_replaces_the_last_one(levmod):
    Path("in.xml").write_text("START")
    Path("out.xml").write_text("START")
    assert levmod("run", "in.xml", "--junit", "out.xml")[0] == 0
    assert "<testsuite" in Path("out.xml").read_text()


@pytest.mark.parametrize(
    "argv",
    [
        ["run", f"good{ESCAPES}"],
        ["run", f"missing{ESCAPES}"],
        ["run", "--keys", "START expect:top=A\x1b[2J"],
        ["check", f"good{ESCAPES}"],
        ["words", "words", "-o", f"new{ESCAPES}"],
        ["solve", "--file", f"missing{ESCAPES}"],
        ["flash", f"missing{ESCAPES}"],
        ["deal", f"--{ESCAPES}"],
    ],
    ids=lambda argv: argv[0],
)
def test_escapes_are_shown_and_not_sent(levmod, argv):
    Path(f"good{ESCAPES}").write_text(SETTINGS if argv[0] == "check" else "START")
    Path("words").write_text("otter\nmink")
    _, out, err = levmod(*argv)
    assert "(U+001B)" in out + err and not RAW.search(out + err)


def test_the_working_keeps_its_own_colours(levmod, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    out = levmod("deal", "--seed", 1, "--explain")[1]
    assert "\x1b[" in out and "U+001B" not in out
