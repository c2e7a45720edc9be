"""`levmod words`, and the module playing what it writes."""

import json
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from rapidfuzz.distance import Hamming, Levenshtein

from levmod.core.games.levenshtein.own_list import MAX_PAIRS, MAX_WORDS
from levmod.core.own_file import MAX_FILE
from levmod.core.puzzle import GRADES
from levmod_device.drive import Drive
from levmod_tools.commands import words as command
from levmod_tools.games.levenshtein.word_list import WordList

ENGLISH = (
    (Path(__file__).parents[3] / "lib/levmod/core/games/levenshtein/words.txt")
    .read_text()
    .lower()
    .split()
)
SOME = Random(15).sample(ENGLISH, 300)
DICTIONARIES = Path("/usr/share/dict")


@pytest.fixture
def make(levmod, tmp_path, monkeypatch):
    """make(text, *flags) gives the list, and what the command printed on its two streams."""
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        Path("in.txt").write_bytes(text.encode())
        status, out, err = levmod("words", "in.txt", "-o", "out.txt", "--force", *flags)
        assert status == 0, err
        return Path("out.txt").read_bytes(), out, err

    return run


def deal(data, difficulty, count):
    settings = f"WORD_FILE = w\nDIFFICULTY = {difficulty}".encode()
    loaded, lists = Drive({"settings.toml": settings, "w": data}).load()
    return [tuple(loaded.options.deal(seed, lists)[0].words) for seed in range(count)]


def commonest_share(rounds):
    return max(Counter(Levenshtein.distance(*words) for words in rounds).values()) / len(rounds)


def test_each_difficulty_deals_pairs_of_its_grade(make):
    data, out, _ = make("\n".join(SOME), "--json")
    summary = json.loads(out)
    rounds = {grade: deal(data, grade, summary[grade]) for grade in GRADES}
    for grade, pairs in rounds.items():
        assert len(set(map(frozenset, pairs))) == len(pairs) > 50
        assert commonest_share(pairs) <= 0.25
        assert list(map(tuple, summary["samples"][grade])) == pairs[1:3]
    for a, b in rounds["easy"]:
        assert Hamming.distance(a, b) == Levenshtein.distance(a, b)
    for a, b in rounds["hard"]:
        assert Hamming.distance(a, b) > Levenshtein.distance(a, b) and len(a + b) >= 13
    assert {word.lower() for pair in deal(data, "classic", 2000) for word in pair} == set(SOME)


def test_the_same_words_give_the_same_bytes_however_they_were_saved(make):
    words = SOME[:60]
    clean = make("\n".join(words))[0]
    table = "Animal;Seen\r\n" + "".join(f"{word.title()};3\r\n" for word in words[::-1] * 2)
    assert make("\ufeff" + table)[0] == make(", ".join(sorted(words)))[0] == clean
    assert make(clean.decode())[0] == clean


def test_the_summary_shows_rounds_and_counts_what_was_left_out(make):
    _, out, err = make(" ".join([*SOME[:80], SOME[0], "ox", "Bär"]))
    samples = re.findall(r"([A-Z]{4,8}) ([A-Z]{4,8}) (\d)", out)
    assert len(samples) == 6
    assert all(Levenshtein.distance(a, b) == int(shown) for a, b, shown in samples)
    assert "80 words" in out and 'WORD_FILE = "out.txt"' in out
    assert "1 word(s) already in the list" in err and "2 word(s) under 4 letters: OX, BAR" in err


def test_over_the_limit_it_keeps_the_first_words(make, monkeypatch):
    monkeypatch.setattr(command, "MAX_WORDS", 40)
    data, _, err = make("".join(f"{word} {999 - n}\n" for n, word in enumerate(SOME)))
    assert data == make("\n".join(SOME[:40]))[0]
    assert "260 word(s) past the limit of 40" in err and "Kept the first words" in err


def test_over_the_limit_an_alphabetical_file_is_sampled_evenly(make, monkeypatch):
    monkeypatch.setattr(command, "MAX_WORDS", 30)
    words = sorted(SOME)
    assert make("\n".join(words))[0] == make("\n".join(words[::10]))[0]
    assert make("\n".join(words), "--no-spread")[0] == make("\n".join(words[:30]))[0]


def test_a_grade_that_the_list_is_too_short_for_deals_the_nearest(make):
    data, _, err = make("\n".join(word for word in SOME if len(word) == 5))
    assert "too short for hard pairs, so there the module deals normal pairs" in err
    assert deal(data, "hard", 20) == deal(data, "normal", 20) != deal(data, "easy", 20)


def test_two_words_still_make_a_round(make):
    data, out, err = make("otter badger")
    assert err.count("deals any two words") == 3 and "classic" in out
    assert set(deal(data, "normal", 20)) == {("OTTER", "BADGER"), ("BADGER", "OTTER")}


def test_the_largest_list_fits_the_board_even_with_windows_line_ends():
    pairs = [("ELEPHANT", "WIZARDRY")] * (MAX_PAIRS // len(GRADES))
    built = WordList([*pairs[0]] * (MAX_WORDS // 2), dict.fromkeys(GRADES, pairs))
    data = built.text().replace("\n", "\r\n").encode()
    assert len(data) < MAX_FILE
    assert deal(data, "hard", 1) == pairs[:1]


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (b"otter ox OTTER", [], "has 1 different word(s)"),
        (
            "bär\nötter".encode("latin-1"),
            [],
            "save it as UTF-8, or give the .xlsx or .ods workbook",
        ),
        (b"otter badger", ["--language", "ge"], "--language: 'ge' is not one of"),
        (b"otter badger", ["-o", "in.txt", "--force"], "is one of the files to read"),
        (b"otter badger", ["-o", "mine.txt"], "add --force"),
    ],
)
def test_bad_input_names_the_cause_and_writes_nothing(make, levmod, text, flags, cause):
    files = {"in.txt": text, "mine.txt": b"mine"}
    for name, data in files.items():
        Path(name).write_bytes(data)
    status, out, err = levmod("words", "in.txt", *flags)
    assert (status, out) == (2, "") and cause in err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files


@pytest.mark.parametrize(
    "text",
    ["otter 10452\nbadger 9", "11124\tabacus\n11125\tabide", "Bären\nOtter", "otter, mink, " * 30],
    ids=["frequencies", "diceware", "umlauts", "one long line"],
)
def test_the_board_and_check_point_to_the_command_which_then_helps(make, levmod, make_board, text):
    Path("settings.toml").write_text('WORD_FILE = "out.txt"')
    Path("out.txt").write_bytes(text.encode())
    board = make_board(files={"out.txt": text.encode()}, WORD_FILE="out.txt")
    assert "levmod words can convert" in board.ask("status")["fault"]
    assert "levmod words can convert" in levmod("check")[2]
    make(text)
    assert levmod("check")[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "language"), [("ngerman", "de"), ("spanish", "es"), ("french", "fr")]
)
def test_a_dictionary_plays_and_guessing_pays_little(make, make_board, name, language):
    if not (DICTIONARIES / name).exists():
        pytest.skip(f"needs Debian's w{name}")
    entries = (DICTIONARIES / name).read_text("utf-8").split()
    some = islice((word for word in Random(1).sample(entries, 30_000) if 4 <= len(word) <= 8), 2000)
    data = make("\n".join(some), "--language", language)[0]
    assert commonest_share(deal(data, "normal", 2000)) <= 0.25
    board = make_board(files={"w.txt": data}, WORD_FILE="w.txt", EDGEWORK="LD1AB2", SEED=3)
    board.wait(2000)
    board.tap("START")
    assert f"normal {' '.join(board.rows)}\n".encode() in data
    board.tap(f"{Levenshtein.distance(*board.rows)} SUB")
    assert board.state == "solved"
