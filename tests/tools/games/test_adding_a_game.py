"""Follows "Adding a game" in docs/architecture.md, on a copy of the source."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from levmod.core.games import GAME_NAMES
from levmod_device.drive import Drive
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.rounds import deal

ROOT = Path(__file__).parents[3]
MAIN = "import sys; from levmod_tools.cli import main; sys.exit(main())"

NEW_FILES = {
    "lib/levmod/core/games/double/__init__.py": """
from levmod.core.puzzle import Puzzle

def deal(choices, edgework, lists, dice):
    number = dice.card(10) + 10
    return Puzzle([str(number)], [("DOUBLE", str(number))], 2 * number, [])

def hints(puzzle, edgework):
    return ["TIMES TWO"]
""",
    "tools/levmod_tools/games/double/__init__.py": """
from levmod_tools.games.guide import Guide
from levmod_tools.games.working import step

class Double(Guide):
    name = "double"
    title = "Doubling"

    def work_out(self, words, edgework, ask, rule_seed):
        answer = 2 * int(words[0])
        return {"words": words, "answer": answer, "steps": [step("Answer", answer, "twice")]}, []
""",
    "tools/levmod_tools/games/double/manual.typ": """
#import "/games/pages/style.typ": *
= Doubling
#let game = data.games.double
#screen(game.pages.first())
#steps(game.example)
""",
}
ENTRIES = {
    "lib/levmod/core/games/__init__.py": (
        "",
        ")\nGAME_NAMES",
        'Game("double", "dble", seconds=60, uses_edgework=False),',
    ),
    "tools/levmod_tools/games/catalogue.py": (
        "from levmod_tools.games import double",
        "]\nGUIDES",
        "double.Double(),",
    ),
}
ROUND = ("--game", "double", "--seed", 3)  # It shows 13.


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """python(program, *argv) runs on the copy that has the new game, and gives what it printed."""
    root = tmp_path_factory.mktemp("source")
    folders = ("lib", "device", "sim", "tools")
    for folder in folders:
        shutil.copytree(ROOT / folder, root / folder)
    for name in ("boot.py", "code.py", "settings.toml"):
        shutil.copy(ROOT / name, root)
    for name, text in NEW_FILES.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    for name, (opening, end, entry) in ENTRIES.items():
        text = (root / name).read_text().replace(end, f"{entry}\n{end}")
        (root / name).write_text(f"{opening}\n{text}")
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(root / folder) for folder in folders)}

    def run(program, *argv):
        command = [sys.executable, "-P", "-c", program, *map(str, argv)]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def pages(path):
    with PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def test_a_new_game_is_dealt_explained_and_played(python):
    assert json.loads(python(MAIN, "deal", *ROUND, "--json"))["answer"] == 26
    explained = python(MAIN, "deal", *ROUND, "--explain")
    assert " ".join(explained.split()) == "seed 3 13 answer 26 Answer = 26 twice"
    assert "solved" in python(MAIN, "run", *ROUND, "--keys", "START 2 6 SUB")


def test_the_page_gets_a_new_games_working_and_strikes(python):
    program = (
        "import json; from levmod_tools.games.debrief import illustrated;"
        "print(json.dumps(illustrated('double', ['13'], '', '', ['25'])))"
    )
    round = json.loads(python(program))
    assert round["wrong"][0]["text"] == "No common slip gives 25."
    assert "twice" in json.dumps(round["sections"])


@pytest.mark.parametrize(("count", "practice"), [(6, 4), (8, 2), (10, 0)])
def test_a_new_games_kit_practises_what_its_key_leaves(python, tmp_path, count, practice):
    python(MAIN, "deal", *ROUND, "--count", count, "--pdf", tmp_path / "kit.pdf")
    text = " ".join(pages(tmp_path / "kit.pdf"))
    assert "An evening of Doubling" in text
    assert "Round Seed Puzzle Answer 1 3 13 26" in text
    assert text.count("DOUBLE") == text.count("twice") == practice


def test_a_new_game_is_in_the_manual(python, tmp_path):
    python(MAIN, "manual", "-o", tmp_path / "manual.pdf")
    *_, own, keys, _ = (page for page in pages(tmp_path / "manual.pdf") if "Worksheet" not in page)
    assert own.startswith("Doubling Step Value Working Answer 22 twice")
    assert "1 for Doubling" in keys
    python(MAIN, "manual", "-o", tmp_path / "manual.html")
    assert ">Doubling</a>" in (tmp_path / "manual.html").read_text(encoding="utf-8")


def test_the_two_lists_hold_the_same_games():
    assert tuple(GUIDES) == GAME_NAMES


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_games_working_ends_in_the_answer_that_the_module_takes(game):
    settings, lists = Drive.with_settings(None, {"GAME": game}).load()
    for dealt in deal(settings.options, lists, range(20)):
        round = dealt.debrief()
        assert round["answer"] == round["steps"][-1]["value"] == dealt.key()["answer"]
        assert round["answers"][0] == dealt.puzzle.answer
