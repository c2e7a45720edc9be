"""The shipped deck, and `levmod deck`."""

import json
import multiprocessing
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import combinations_with_replacement
from pathlib import Path

import psutil
import pytest

from levmod.core.games.verbal.own_list import read_deck_line
from levmod.core.puzzle import GRADES
from levmod_tools.cli import main
from levmod_tools.games.verbal import deck_search
from levmod_tools.games.verbal.deck_search import build_deck
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.grade import grade
from levmod_tools.games.verbal.solver import solve

DATA = Path(__file__).parents[4] / "lib" / "levmod" / "core" / "games" / "verbal"
WORDS = DATA.parent / "levenshtein" / "words.txt"
RELEASED = Path(__file__).parents[3] / "fixtures" / "2b0a097" / "animal-sums"
THEME = ["SEND", "MORE", "MONEY", "TO", "GO", "OUT", "I", "BB", "ILL", "EAT", "THAT", "APPLE"]


@pytest.fixture
def words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("\n".join(THEME))
    return Path("words.txt")


def test_the_shipped_deck_is_large_varied_and_fit_for_the_board():
    sums = []
    for name in GRADES:
        data = (DATA / f"sums-{name}.txt").read_bytes()
        assert re.fullmatch(rb"(([A-Z]+ ){3}\d+ \d+ \d+ *\n){300,}", data)
        assert len({len(line) for line in data.splitlines()}) == 1
        sums += [read_deck_line(f"{name} {line}")[1][:3] for line in data.decode().splitlines()]
    assert len({frozenset(words[:2]) for words in sums}) == len(sums) >= 1000
    uses = Counter(word for words in sums for word in set(words))
    assert set(uses) <= set(WORDS.read_text().split())
    assert len(uses) > 1500
    assert max(uses.values()) <= 4


@pytest.mark.parametrize("pool", [THEME, THEME[:-1]], ids=["even", "odd"])
def test_a_short_list_gives_every_puzzle_that_it_holds(pool):
    expected = set()
    for addends in combinations_with_replacement(pool, 2):
        for total in pool:
            equation = Equation.addition(*addends, total)
            found = solve(equation, 2)
            if len(found) == 1 < len(found[0]) and grade(equation, found[0]):
                expected.add((*sorted(addends), total))
    built = [(*sorted(card.words[:2]), card.words[2]) for card in build_deck(pool, 100)]
    assert sorted(built) == sorted(expected)
    assert ("MORE", "SEND", "MONEY") in built


@pytest.mark.parametrize("size", range(2, 11))
def test_the_search_meets_each_sum_of_a_size_once(size):
    rng = random.Random(size)
    pool = sorted({"".join(rng.choices("ABCDEFGHIJKZ", k=rng.randint(1, 7))) for _ in range(40)})
    expected = [
        (*addends, total)
        for addends in combinations_with_replacement(pool, 2)
        for total in pool
        if 0 <= len(total) - max(map(len, addends)) <= 1
        if len(set("".join(addends) + total)) == size
    ]
    met = [
        (*sorted(triple[:2]), triple[2]) for triple in deck_search._sums_of(size, pool) if triple
    ]
    assert sorted(met) == expected


@pytest.mark.parametrize("cores", [1, 3])
def test_any_number_of_cores_writes_the_deck_that_0_1_0_wrote(tmp_path, monkeypatch, cores):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    deck = tmp_path / "deck.txt"
    assert main(["deck", str(RELEASED / "words.txt"), "--per-grade", "2", "-o", str(deck)]) == 0
    assert deck.read_text() == (RELEASED / "deck.txt").read_text()
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("cpu_seconds", [0, 0.3], ids=["starting", "at work"])
def test_ctrl_c_ends_every_process_without_a_traceback(tmp_path, cpu_seconds):
    program = "import sys; from levmod_tools.cli import main; sys.exit(main())"
    command = [sys.executable, "-P", "-c", program, "deck", WORDS, "--per-grade", "666"]
    with psutil.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, process_group=0) as process:
        try:
            while not _is_searching(process, cpu_seconds):
                assert process.poll() is None
                time.sleep(0.01)
            while _ignores_ctrl_c(process):  # As it does for the moment that it starts them.
                time.sleep(0.01)
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]  # It waits for all who hold the pipe.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130
    assert errors.splitlines()[-1].startswith(b"Searching the sums")
    assert not list(tmp_path.iterdir())


def _ignores_ctrl_c(process):
    mask = re.search(r"SigIgn:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    return int(mask, 16) >> (signal.SIGINT - 1) & 1


def _is_searching(process, cpu_seconds):
    workers = [child for child in process.children() if "spawn_main" in " ".join(child.cmdline())]
    return any(worker.cpu_times().user >= cpu_seconds for worker in workers)


def test_the_board_can_read_a_built_deck(words, capsys):
    assert main(["deck", str(words), "--json", "--per-grade", "2"]) == 0
    output = capsys.readouterr()
    header, *lines = Path("deck.txt").read_text().splitlines()
    grades = Counter(read_deck_line(line)[0] for line in lines)
    assert header.startswith("# ")
    assert json.loads(output.out) == {"file": "deck.txt"} | {g: grades[g] for g in GRADES}
    assert max(grades.values()) == 2
    assert "Searching" in output.err


def test_a_word_file_as_people_save_it_gives_the_same_deck(words, capsys):
    lines = ["# My theme", "", *(f" {w.title()}\t# ok" for w in THEME[::-1]), "send", "elephant"]
    Path("messy.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert main(["deck", str(words)]) == main(["deck", "messy.txt", "-o", "other.txt"]) == 0
    assert Path("other.txt").read_bytes() == Path("deck.txt").read_bytes()
    assert "over 7 letters: ELEPHANT" in capsys.readouterr().err


def test_a_file_is_replaced_only_by_force_and_only_by_a_whole_deck(words, capsys):
    Path("deck.txt").write_text("mine")
    Path("few.txt").write_text("cat\ndog\n")
    assert main(["deck", str(words)]) == 2
    assert "--force" in capsys.readouterr().err
    assert main(["deck", "few.txt", "--force"]) == 2
    assert Path("deck.txt").read_text() == "mine"
    assert main(["deck", str(words), "-o", str(words), "--force"]) == 2
    assert words.read_text().split() == THEME
    assert main(["deck", str(words), "--force"]) == 0
    assert "9567" in Path("deck.txt").read_text()
    assert {path.name for path in Path().iterdir()} == {"deck.txt", "few.txt", "words.txt"}


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("cat\ndog\n", [], "give 50 or more"),
        ("", [], "its 0 word(s)"),
        ("cat,chat\ndog,chien\n", [], "add --column"),
        ("A + B = C\n", [], "none of its 1 sum(s)"),
        ("TO + GO = OUT\n" * 2001, [], "the limit is 2,000"),
        ("cat", ["--per-grade", "667"], "from 1 to 666"),
        ("cat", ["-o", "nowhere/deck.txt"], "nowhere: is not a folder"),
        ("cat", ["-o", ".", "--force"], "is a folder"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_the_cause_and_writes_nothing(words, capsys, text, flags, cause):
    words.write_text(text)
    assert main(["deck", str(words), *flags]) == 2
    assert cause in capsys.readouterr().err
    assert list(Path().iterdir()) == [words]
