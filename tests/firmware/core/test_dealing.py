import io
from collections import Counter
from itertools import pairwise

import pytest
from rapidfuzz.distance import Levenshtein

from levmod.core.dice import Dice
from levmod.core.options import Options
from levmod.core.shorthand import read_edgework
from levmod_device.drive import Drive


def deal(settings, seeds, files=None):
    loaded, lists = Drive({"settings.toml": settings.encode()} | (files or {})).load()
    return [loaded.options.deal(seed, lists)[0] for seed in seeds]


def test_the_default_deal_does_not_reward_guessing():
    rounds = [puzzle.words for puzzle in deal("", range(2000))]
    distances = [Levenshtein.distance(*words) for words in rounds]
    shortfalls = [max(map(len, words)) - ld for words, ld in zip(rounds, distances, strict=True)]
    assert len({word for words in rounds for word in words}) > 1000
    assert max(Counter(distances).values()) <= 0.25 * 2000
    assert max(Counter(shortfalls).values()) <= 0.35 * 2000


def test_classic_draws_two_unrelated_words():
    rounds = [puzzle.words for puzzle in deal('DIFFICULTY = "classic"', range(1000))]
    assert all(first != second for first, second in rounds)
    assert sum(Levenshtein.distance(*words) >= 5 for words in rounds) > 750


def test_the_dice_are_fair_across_neighbouring_seeds():
    rolls = [Dice(seed, 2).below(10) for seed in range(10_001)]
    observed = Counter(pairwise(rolls))
    chi_squared = sum((observed[a, b] - 100) ** 2 / 100 for a in range(10) for b in range(10))
    assert chi_squared < 148  # The 99.9th percentile at 99 degrees of freedom.


def test_fixing_the_edgework_leaves_the_words_alone():
    lists = Drive().load()[1]
    fixed = Options()
    fixed.edgework = read_edgework("AB1CD2")
    for seed in range(20):
        assert fixed.deal(seed, lists)[0].words == Options().deal(seed, lists)[0].words


WORDS = [a + b + "ING" for a in "ABCDEFGHIJ" for b in "KLMNOPQRST"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + "\r\n".join(WORDS).lower(),
        "# Mine\n\n" + "".join(f"  {word}\t# note\n\n" for word in WORDS),
    ],
)
def test_an_own_list_deals_the_same_however_it_was_saved(text):
    def rounds(text):
        puzzles = deal('word_file = "My Words.TXT"', range(500), {"my words.txt": text.encode()})
        return [puzzle.words for puzzle in puzzles]

    clean = rounds("\n".join(WORDS) + "\n")
    assert rounds(text) == clean
    assert {word for words in clean for word in words} == set(WORDS)


@pytest.mark.parametrize(
    "settings", ["", 'DIFFICULTY = "classic"', 'GAME = "verbal"', 'WORD_FILE = "w.txt"']
)
def test_a_deal_reads_only_a_few_lines(settings):
    drive = Drive({"settings.toml": settings.encode(), "w.txt": "\n".join(WORDS * 50).encode()})
    taken = []

    class Metered(io.BytesIO):
        def read(self, size=-1):
            taken.append(super().read(size))
            return taken[-1]

        def readline(self, size=-1):
            taken.append(super().readline(size))
            return taken[-1]

    drive.open = lambda path, mode: Metered(drive.get(path))
    loaded, lists = drive.load()
    for seed in range(50):
        taken.clear()
        loaded.options.deal(seed, lists)
        # Each word of a user's list costs up to one block of the index, here 470 bytes.
        assert 0 < len(b"".join(taken)) < (1000 if "WORD_FILE" in settings else 400)


DECK = b"easy SEND MORE MONEY 9567 1085 10652\nHARD to go out 21 81 102\n"


@pytest.mark.parametrize(
    ("difficulty", "sums"),
    [("easy", "MONEY"), ("normal", "MONEY"), ("hard", "OUT"), ("classic", "MONEY OUT")],
)
def test_an_own_deck_gives_the_nearest_grade(difficulty, sums):
    settings = f"GAME = verbal\nDECK_FILE = d.txt\nDIFFICULTY = {difficulty}"
    puzzles = deal(settings, range(40), {"d.txt": DECK})
    assert {puzzle.words[2] for puzzle in puzzles} == set(sums.split())


def test_the_question_is_any_two_letters_that_do_not_start_with_zero():
    digit = dict(zip("SENDMORY", "95671082", strict=True))
    puzzles = deal("GAME = verbal\nDECK_FILE = d.txt", range(1000), {"d.txt": DECK})
    assert {puzzle.ask: puzzle.answer for puzzle in puzzles} == {
        a + b: int(digit[a] + digit[b]) for a in digit for b in digit if a not in (b, "O")
    }


@pytest.mark.parametrize("game", ["levenshtein", "verbal"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_no_puzzle_comes_twice_in_an_evening(game, difficulty):
    puzzles = deal(f"GAME = {game}\nDIFFICULTY = {difficulty}", range(123_456, 123_756))
    assert len({tuple(puzzle.words) for puzzle in puzzles}) == 300


@pytest.mark.parametrize("repeats", [1, 3, 4999])
def test_a_word_is_never_dealt_against_itself(repeats):
    files = {"w.txt": b"otter\n" + b"OTTER  # again\n" * (repeats - 1) + b"badger\n"}
    for puzzle in deal("WORD_FILE = w.txt", range(6000 if repeats == 1 else 200), files):
        assert sorted(puzzle.words) == ["BADGER", "OTTER"]
