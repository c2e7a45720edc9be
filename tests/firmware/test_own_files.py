"""Users' word lists and decks of every format, as the firmware reads them."""

import json
from pathlib import Path
from random import Random

import pytest

from levmod.core.dice import Dice
from levmod.core.own_file import KINDS
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_device.drive import Drive

FIXTURES = Path(__file__).parents[1] / "fixtures"
WORDS = [a + b + "ING" for a in "ABCDEFGHIJ" for b in "KLMNOPQRST"]


def load(text, settings="WORD_FILE = w"):
    drive = Drive({"settings.toml": settings.encode(), "w": text.encode()})
    return drive, *drive.load()


@pytest.mark.parametrize("folder", ["62fdd55/lists", "words-2"])
def test_a_saved_file_deals_the_rounds_that_its_own_release_dealt(folder):
    files = {path.name: path.read_bytes() for path in (FIXTURES / folder).iterdir()}
    records = [json.loads(line) for line in files["deals.jsonl"].splitlines()]
    assert len(records) >= 4
    for record in records:
        settings, lists = Drive(files | {"settings.toml": record["settings"].encode()}).load()
        puzzles = [settings.options.deal(seed, lists)[0] for seed in range(len(record["rounds"]))]
        assert [" ".join([*p.words, p.ask, str(p.answer)]) for p in puzzles] == record["rounds"]


@pytest.mark.parametrize("seed", range(20))
def test_every_entry_is_found_wherever_its_line_falls(seed):
    rng = Random(seed)
    pairs = [[rng.choice(GRADES), *rng.sample(WORDS, 2)] for _ in range(rng.choice([30, 400]))]
    entries = sorted(pairs + [[word] for word in [*WORDS, "EASY", "HARD"]])
    if seed % 2:
        rng.shuffle(entries)
    lines = ["\ufeff# Mine"]
    for fields in [["Format", "2"], *entries]:
        blank = rng.choice([" ", " ", "\t", "\u00a0"])
        note = rng.choice(["", "", " ", " # one two", "#" + "\u00e9" * rng.randrange(80)])
        lines += [rng.choice(["", "", blank]) + blank.join(fields).lower() + note]
        lines += ["# easy come easy"] * rng.choice([0, 0, 0, 1, 9])
    own = load(rng.choice(["\n", "\r\n"]).join(lines))[2].own["levenshtein"]
    found = [own.file.entry(own.read, KINDS, 1 + index) for index in range(len(entries))]
    assert found == [fields[-2:] for fields in entries]
    for grade in GRADES:
        listed = [fields[1:] for fields in entries if fields[0] == grade]
        drawn = [own.draw(grade, Dice(number, 2)) for number in range(len(listed))]
        assert sorted(drawn) == sorted(listed)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("otter\nmink\neasy otter outer", "line 3: 'easy otter outer' must use only the letters"),
        ("otter\nmink\nformat 2", "line 3: 'format 2' must use only the letters"),
        ("format 3\notter\nmink", "has format 3, which this levmod cannot read"),
        ("format 2\notter\nmink\neasy otter", "line 4: 'easy otter' is not a word, or a grade and"),
        ("format 2\notter\nmink\neasy otter OTTER", "two different words"),
        ("format 2\notter\nmink\neasier otter outer", "'easier' is not one of easy, normal, hard"),
        ("format 2\notter\nmink\nhard otter ox", "line 4: 'ox' has 2 letters"),
        ("format 2\neasy otter outer", "needs two different words"),
        ("format 2\notter\nmink\n" + "easy otter outer\n" * 3001, "over 3000 pairs"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_list_is_named(text, cause):
    with pytest.raises(Problem, match=cause):
        load(text)


def test_a_word_that_has_taken_a_pairs_place_is_not_dealt():
    drive, settings, lists = load("format 2\nnormal otter outer\notter\nmink\n")
    drive.save("w", b"format 2\notter\nmink\n")
    with pytest.raises(Problem, match="has changed"):
        settings.options.deal(1, lists)


def test_no_command_is_offered_for_a_file_that_it_could_not_read():
    with pytest.raises(Problem, match=r"save it as UTF-8$"):
        Drive({"settings.toml": b"WORD_FILE = w", "w": b"b\xe4ren\notter"}).load()


def test_sums_as_people_write_them_point_to_levmod_deck():
    with pytest.raises(Problem, match="levmod deck can convert"):
        load("SEND + MORE = MONEY", "DECK_FILE = w")


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("lone", ["easy", "easy ", "easy  ", "easy # to spell", "", "# easy a b"])
def test_a_line_among_a_long_run_of_pairs_is_not_taken_for_one(lone, end):
    pairs = [[first, second] for first in WORDS[:40] for second in WORDS[50:60]]
    lines = [" ".join(["easy", *pair]) for pair in pairs]
    text = end.join(["format 2", "otter", "mink", *lines[:203], lone, *lines[203:]])
    own = load(text)[2].own["levenshtein"]
    assert sorted(own.draw("easy", Dice(number, 2)) for number in range(400)) == pairs


def test_a_word_with_another_line_end_than_the_pairs_around_it_is_still_a_word():
    pairs = "easy otter outer\r\n" * 500
    _, _, lists = load(f"format 2\r\nmink\r\nvole\r\n{pairs}stoat\n{pairs * 2}")
    file = lists.own["levenshtein"].file
    assert (file.count(("easy",)), file.count(("classic",))) == (1500, 4)
