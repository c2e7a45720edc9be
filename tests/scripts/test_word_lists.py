"""The shipped word list, graded pairs and sums, and the scripts that build them."""

import importlib
import json
import lzma
import re
import zlib
from collections import Counter
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest
from rapidfuzz.distance import Hamming, Levenshtein

from levmod.core.distance import distance
from levmod.core.edgework import card_edgework
from levmod.core.games import levenshtein
from levmod.core.options import Options
from levmod_device.drive import Drive

ROOT = Path(__file__).parents[2]
DATA = ROOT / "lib" / "levmod" / "core" / "games" / "levenshtein"
PAIRS = ROOT / "scripts" / "pairs"
GRADES = ["easy", "normal", "hard"]
WORDS = (DATA / "words.txt").read_text().split()
UNFIT = {
    frozenset(line.upper().partition("->")[0].split()[1:])
    for line in (ROOT / "scripts" / "replacements.txt").read_text().splitlines()
    if line and not line.startswith("#")
}
# What `levmod deal --json --seed 0` printed at that commit, as record() puts it. The seeds of a
# grade go once through its whole deck.
FIRST_DEALS = json.loads(
    lzma.decompress((ROOT / "tests/fixtures/62fdd55/deals.json.xz").read_bytes())
)
# The seeds for which the next release printed something else.
SECOND_DEALS = json.loads((ROOT / "tests/fixtures/2b0a097/changed-deals.json").read_text())


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return importlib.import_module


@pytest.fixture
def deal(levmod):
    def rounds(game, difficulty, seed, count):
        flags = f"--game {game} --difficulty {difficulty} --seed {seed} --count {count}"
        status, out, _ = levmod("deal", "--json", *flags.split())
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return rounds


def record(round_):
    """A round's words, then a checksum of the rest."""
    rest = f"{round_['edgework']} {round_.get('ask', '')} {round_['answer']}"
    return " ".join([*round_["words"], f"{zlib.crc32(rest.encode()) & 0xFFFF:04x}"])


def is_unfit(words):
    """A sum is unfit too if it holds both words of an unfit pair."""
    return any(frozenset(some) in UNFIT for some in [words, *combinations(words, 2)])


def pairs(grade):
    return [tuple(line.split()) for line in (PAIRS / f"{grade}.txt").read_text().splitlines()]


def best_guess(grade, estimate):
    """How often the luckiest guess of the form "this estimate minus k" is right."""
    errors = Counter(estimate(a, b) - Levenshtein.distance(a, b) for a, b in pairs(grade))
    return max(errors.values()) / errors.total()


def counting_works(first, second):
    return Hamming.distance(first, second) == Levenshtein.distance(first, second)


@pytest.mark.slow
@pytest.mark.skipif(not Path("/usr/share/dict/scowl").is_dir(), reason="needs Debian's scowl")
def test_the_files_are_what_the_script_builds(script):
    built = script("build_words").build()
    assert len(built) == 8
    assert [path for path in built if path.read_bytes() != built[path]] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["build_charts", "build_ladders"])
def test_the_charts_and_ladders_are_what_their_scripts_build(script, name):
    built = script(name).build()
    assert len(built) == len(GRADES)
    assert [path for path in built if path.read_bytes() != built[path]] == []


def first_deck():
    return {
        grade: sorted(tuple(old.split()[:-1]) for old in FIRST_DEALS[f"verbal {grade}"])
        for grade in GRADES
    }


@pytest.mark.soak
def test_the_sums_are_what_the_script_builds(script, soak):
    """The search takes minutes, so the short form starts from the sums that it found before."""
    builder = script("build_deck")
    found = soak(first_deck, builder.search)()
    built = builder.build(found)
    assert len(built) == 3
    assert [path for path in built if path.read_bytes() != built[path]] == []


@pytest.mark.parametrize("grade", GRADES)
def test_the_firmware_draws_just_the_pairs_that_are_spelt_out(grade):
    settings, lists = Drive.with_settings(None, {"DIFFICULTY": grade}).load()
    choices, edgework, listed = settings.options, card_edgework(1), pairs(grade)
    for number, pair in enumerate(listed):
        dice = SimpleNamespace(card={len(listed): number}.get)
        assert tuple(levenshtein.deal(choices, edgework, lists, dice).words) == pair


def test_the_firmware_can_seek_to_any_word():
    data = (DATA / "words.txt").read_bytes()
    assert re.fullmatch(rb"([A-Z]{4,8} *\n)+", data)
    assert len({len(line) for line in data.splitlines()}) == 1
    assert len(data) < 70_000


def test_every_length_has_hundreds_of_different_words():
    assert len(set(WORDS)) == len(WORDS) >= 2000
    lengths = Counter(map(len, WORDS))
    assert all(lengths[length] >= 500 for length in range(4, 9))


def test_no_blocked_word_is_shipped_even_as_a_plural():
    text = (ROOT / "scripts" / "words-blocked.txt").read_text()
    blocked = set(re.sub("#.*", "", text).upper().split())
    assert {"MURDER", "SEXY", "IDIOT"} <= blocked
    assert (blocked | {word + "S" for word in blocked}).isdisjoint(WORDS)


@pytest.mark.parametrize("grade", GRADES)
def test_pairs_are_varied_words_from_the_list_in_either_order(grade):
    dealt = pairs(grade)
    assert len({frozenset(pair) for pair in dealt}) == len(dealt) >= 2000
    uses = Counter(word for pair in dealt for word in pair)
    assert set(uses) <= set(WORDS)
    assert len(uses) > 1500
    assert max(uses.values()) <= 6
    unequal = [len(a) > len(b) for a, b in dealt if len(a) != len(b)]
    assert 0.45 < sum(unequal) / len(unequal) < 0.55


@pytest.mark.parametrize("grade", GRADES)
def test_our_distance_agrees_with_rapidfuzz_on_every_pair(grade):
    assert all(distance(a, b) == Levenshtein.distance(a, b) > 0 for a, b in pairs(grade))


@pytest.mark.parametrize("grade", GRADES)
def test_guessing_does_not_pay(grade):
    assert best_guess(grade, lambda a, b: 0) < 0.23
    assert best_guess(grade, lambda a, b: max(len(a), len(b))) < 0.25
    assert best_guess(grade, lambda a, b: min(len(a), len(b))) < 0.25


def test_easy_pairs_are_short_and_need_no_sliding():
    assert all(len(a) <= 6 >= len(b) and counting_works(a, b) for a, b in pairs("easy"))


def test_counting_mismatches_is_usually_wrong_in_normal():
    assert best_guess("normal", Hamming.distance) < 0.3


def test_hard_pairs_are_long_and_line_up_at_neither_end():
    for a, b in pairs("hard"):
        assert len(a) + len(b) >= 13
        assert not counting_works(a, b)
        assert not counting_works(a[::-1], b[::-1])
    assert best_guess("hard", Hamming.distance) < 0.35


def test_the_default_deal_is_varied_and_hard_to_guess_over_2000_seeds(deal):
    dealt = [round_["words"] for round_ in deal("levenshtein", Options.difficulty, 0, 2000)]
    assert len({word for pair in dealt for word in pair}) > 1000
    distances = [Levenshtein.distance(*pair) for pair in dealt]
    assert max(Counter(distances).values()) <= 0.25 * 2000
    shortfalls = [max(map(len, pair)) - d for pair, d in zip(dealt, distances, strict=True)]
    assert max(Counter(shortfalls).values()) <= 0.35 * 2000


@pytest.mark.parametrize(
    ("grade", "seed", "words"),
    [
        ("easy", 2206, {"DROWN", "INFANT"}),
        ("easy", 1172, {"PORK", "HOLE"}),
        ("normal", 121, {"FOOLISH", "POLISH"}),
        ("normal", 1280, {"AMATEUR", "TEENAGER"}),
        ("normal", 422, {"GARBAGE", "TEACHER"}),
    ],
)
def test_a_seed_that_dealt_an_unfit_pair_deals_another(deal, grade, seed, words):
    assert set(FIRST_DEALS[f"levenshtein {grade}"][seed].split()[:-1]) == words
    assert words in UNFIT
    assert set(deal("levenshtein", grade, seed, 1)[0]["words"]) != words


@pytest.mark.parametrize("deck", [deck for deck in FIRST_DEALS if deck != "levenshtein classic"])
def test_nothing_unfit_is_dealt_and_every_other_seed_keeps_its_round(deal, deck):
    first = FIRST_DEALS[deck]
    second = [SECOND_DEALS[deck].get(str(seed), old) for seed, old in enumerate(first)]
    rounds = deal(*deck.split(), 0, len(first))
    assert [round_["words"] for round_ in rounds if is_unfit(round_["words"])] == []
    for released in (first, second):
        changed = [old for old, new in zip(released, rounds, strict=True) if old != record(new)]
        assert changed == [old for old in released if is_unfit(old.split()[:-1])]


def test_every_classic_seed_keeps_its_pair(deal):
    before = FIRST_DEALS["levenshtein classic"]
    assert list(map(record, deal("levenshtein", "classic", 0, len(before)))) == before


@pytest.fixture
def replaced(script, tmp_path, monkeypatch):
    """replaced(text) gives three easy pairs, after those replacements."""

    def replace(text):
        datafile = script("datafile")
        monkeypatch.setattr(datafile, "REPLACEMENTS", tmp_path / "mine.txt")
        datafile.REPLACEMENTS.write_bytes(text.encode())
        rows = [("ABLE", "ACID"), ("PORK", "HOLE"), ("WORD", "WORK")]
        return [" ".join(row) for row in datafile.replace_unfit(rows, "easy", WORDS)]

    return replace


def test_replacements_are_read_as_people_save_them_and_move_no_other_row(replaced):
    text = "\ufeff# Mine\r\n\r\n Easy Hole\tPORK->lamp camp # why\r\nhard able acid -> word work"
    assert replaced(text) == ["ABLE ACID", "LAMP CAMP", "WORD WORK"]


def test_a_replacement_can_itself_be_replaced(replaced):
    assert replaced("easy pork hole -> lamp camp\neasy lamp camp -> cake lake")[1] == "CAKE LAKE"


def test_a_line_that_replaces_nothing_is_named(replaced, capsys):
    assert replaced("easy pork hoel -> lamp camp")[1] == "PORK HOLE"
    assert "mine.txt, line 1: PORK HOEL is not dealt at easy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("easy pork hole -> lamp cmap", "not in the word list: CMAP"),
        ("easy pork hole", "needs a grade"),
        ("pork hole -> lamp camp", "needs a grade"),
        ("esay pork hole -> lamp camp", "needs a grade"),
        ("-> lamp camp", "needs a grade"),
    ],
)
def test_a_bad_replacement_is_named(replaced, line, cause):
    with pytest.raises(SystemExit, match=f"mine.txt, line 2: {cause}"):
        replaced(f"# Mine\n{line}\n")
