"""Practice sheets come from the host's own lists, and spoil nothing in the key."""

import codecs
import re

import pytest
from printed import key_rows, titled

from levmod_device import image

WORDS = ["KATZE", "HUND", "PFERD", "VOGEL", "FISCH", "MAUS", "IGEL", "FUCHS", "DACHS", "BIBER"]


def foreign_sums(grade, count):
    """Shipped sums in another alphabet, as {words: line of a deck}."""
    lines = (
        image.files()[f"lib/levmod/core/games/verbal/sums-{grade}.txt"]
        .decode()
        .splitlines()[:count]
    )
    lines = [codecs.encode(line, "rot13") for line in lines]
    return {tuple(line.split()[:3]): f"{grade} {line}" for line in lines}


@pytest.fixture
def deck_kit(kit, tmp_path, monkeypatch):
    """deck_kit(sums, *flags) gives the sums of the practice sheets, and those of the key."""
    monkeypatch.setattr("levmod_tools.printing.practice._DEALS", 200)  # These decks are small.

    def make(sums, *flags):
        (tmp_path / "deck.txt").write_text("\n".join(sums.values()))
        (tmp_path / "settings.toml").write_text('GAME = "verbal"\nDECK_FILE = "deck.txt"')
        pages = kit("--settings", tmp_path / "settings.toml", "--seed", 1, *flags)
        sheets = "\n".join(titled(pages, "Practice sheet "))
        practice = re.findall(r"^[A-Z] (\w+) \+ (\w+) = (\w+),", sheets, re.MULTILINE)
        return practice, [tuple(row[2:7:2]) for row in key_rows(pages)]

    return make


@pytest.mark.parametrize(
    ("normal", "easy", "rounds", "sums"),
    [(30, 0, 20, 4), (10, 0, 6, 4), (5, 4, 20, 4), (4, 0, 2, 2), (1, 0, 1, 0)],
)
def test_a_deck_is_shared_between_practice_and_the_key(deck_kit, kit, normal, easy, rounds, sums):
    deck = foreign_sums("normal", normal) | foreign_sums("easy", easy)
    practice, key = deck_kit(deck)
    assert (len(key), len(practice), len(set(practice))) == (rounds, sums, sums)
    assert set(practice) <= set(deck) - set(key)
    assert ("practice sheets" in kit.err) == (sums < 4)
    assert ("round 6 repeats" in kit.err) == (len(set(key)) < len(key))


def test_practice_keeps_to_the_evenings_difficulty_while_it_can(deck_kit):
    hard = foreign_sums("hard", 6)
    practice, _ = deck_kit(foreign_sums("easy", 30) | hard, "--difficulty", "hard", "--count", 3)
    assert [words in hard for words in practice] == [True, True, True, False]


def test_a_count_that_takes_the_whole_deck_is_kept_and_noted(deck_kit, kit):
    practice, key = deck_kit(foreign_sums("normal", 6), "--count", 6)
    assert (practice, len(key)) == ([], 6)
    assert "0 of the 4" in kit.err


def test_practice_pairs_come_from_a_word_file(kit, tmp_path):
    (tmp_path / "tiere.txt").write_text("\n".join(WORDS))
    (tmp_path / "settings.toml").write_text('WORD_FILE = "tiere.txt"')
    pages = kit("--settings", tmp_path / "settings.toml", "--seed", 1)
    practice = {frozenset(row[1:3]) for row in key_rows(pages, "[A-H] ")}
    assert len(practice) == 8
    assert set().union(*practice) <= set(WORDS)
    assert practice.isdisjoint(frozenset(row[2:4]) for row in key_rows(pages))
