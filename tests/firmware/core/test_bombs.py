"""How a bomb of several puzzles is dealt, and what its hints and messages say."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from rapidfuzz.distance import Levenshtein

from levmod.core.edgework import card_edgework
from levmod.core.games.levenshtein import Working
from levmod.core.operator import hints
from levmod.core.options import MAX_CARDS
from levmod.core.pager import message_screen
from levmod.core.play import NOTICE_MS, Play
from levmod.core.text import read_message
from levmod_device.drive import Drive

ROOT = Path(__file__).parents[3]


def load(**settings):
    text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
    loaded, lists = Drive({"settings.toml": text.encode()}).load()
    return loaded.options, lists


def puzzles(options, lists, seeds):
    places = range(options.puzzles)
    return [options.deal(seed, lists, place)[0] for seed in seeds for place in places]


def guessers_wins(difficulty, count):
    """Of 2,000 bombs, for a team that knows the edgework and tries the commonest distances."""
    options, lists = load(DIFFICULTY=difficulty, PUZZLES=count, SEED=0)
    dealt = puzzles(options, lists, range(2000))
    commonest = Counter(Levenshtein.distance(*puzzle.words) for puzzle in dealt).most_common()
    play, wins = Play(options, lists, 0), 0
    for _ in range(2000):
        play.start()
        while play.state == "playing":
            tried = len(play.round.wrong[-1])
            guess = Working(commonest[tried][0], play.round.bomb.edgework).answer
            for key in [*str(guess), "SUB"]:
                play.press(key)
            play.advance(NOTICE_MS)
        wins += play.state == "solved"
    return wins / 2000


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_guessing_seldom_wins_a_bomb_of_three_puzzles(difficulty):
    one, three = guessers_wins(difficulty, 1), guessers_wins(difficulty, 3)
    assert 0 < three < 0.12 < one
    assert f"| `{difficulty}` | {one:.0%} | {three:.1%} |" in (ROOT / "docs/words.md").read_text()


@pytest.mark.parametrize("game", ["levenshtein", "verbal", "mixed"])
@pytest.mark.parametrize("count", [1, 2, 3, 9])
def test_no_puzzle_comes_twice_in_an_evening(game, count):
    dealt = puzzles(*load(GAME=game, PUZZLES=count), range(4_000_000_000, 4_000_000_040))
    assert len({tuple(puzzle.words) for puzzle in dealt}) == 40 * count


@pytest.mark.parametrize("count", [1, 2, 3])
def test_mixed_alternates_the_games_and_gives_each_its_time(count):
    options, lists = load(GAME="mixed", PUZZLES=count)
    sizes = [len(puzzle.words) for puzzle in puzzles(options, lists, range(7, 17))]
    assert {frozenset(pair) for pair in pairwise(sizes)} == {frozenset({2, 3})}
    for seed in range(4):
        times = [{2: 300, 3: 900}[len(p.words)] for p in puzzles(options, lists, [seed])]
        assert options.seconds(seed) == sum(times)


@pytest.mark.parametrize("number", [0, 9])
def test_a_bombs_puzzles_have_one_edgework(number):
    options, lists = load(PUZZLES=9, CARDS=number)
    assert len({str(options.deal(77, lists, place)[1]) for place in range(9)}) == 1


@pytest.mark.parametrize("count", [1, 2, 12, MAX_CARDS])
def test_every_card_comes_before_any_comes_again(count):
    options, _ = load(CARDS=count)
    assert sorted(options.card(seed) for seed in range(500, 500 + count)) == [*range(1, count + 1)]


def test_the_words_of_a_mixed_evening_meet_every_card():
    options, _ = load(CARDS=12, GAME="mixed")
    seeds = [seed for seed in range(24) if options.game_at(seed).uses_edgework]
    assert len({options.card(seed) for seed in seeds}) == 12


def test_the_time_taken_ends_at_the_explosion_however_long_the_pass():
    play = Play(*load(), 0)
    play.start()
    play.press("SUB")
    play.advance(1_000_000)
    assert (play.round.cause, play.round.ms) == ("time", 240_000)


def test_a_cards_number_keeps_its_edgework():
    printed = (ROOT / "tests/fixtures/cards.txt").read_text().splitlines()
    assert [f"{n} {card_edgework(n)}" for n in range(1, MAX_CARDS + 1)] == printed


def test_hints_for_words_are_true_and_never_the_answer():
    options, lists = load()
    for seed in range(1500):
        puzzle, edgework = options.deal(seed, lists)
        steps = hints(puzzle, edgework)
        ld = Levenshtein.distance(*puzzle.words)
        assert len(steps) >= 2
        assert puzzle.answer not in [int(n) % 100 for n in re.findall(r"\d+", " ".join(steps))]
        assert {step for step in steps if step.startswith("LD")} <= {f"LD IS {ld}"}
        assert [read_message(step, 16) for step in steps] == steps


def test_hints_for_a_sum_leave_just_the_two_letters_that_are_asked_for():
    options, lists = load(GAME="verbal")
    for seed in range(300):
        puzzle, edgework = options.deal(seed, lists)
        told = dict(step.split(" IS ") for step in hints(puzzle, edgework))
        assert not set(told) & set(puzzle.ask)
        digits = str.maketrans(told | dict(zip(puzzle.ask, str(puzzle.answer), strict=True)))
        first, second, total = (int(word.translate(digits)) for word in puzzle.words)
        assert first + second == total


@pytest.mark.parametrize("width", [4, 8])
def test_a_message_loses_no_character_and_breaks_no_word_that_fits(width):
    rng = Random(width)
    for _ in range(500):
        words = [f"{n}" * rng.randint(1, 10) for n in range(rng.randint(1, 6))]
        screens = dict.fromkeys(message_screen(" ".join(words), width, n) for n in range(20))
        rows = [row for screen in screens for row in screen]
        assert max(map(len, rows)) <= width
        assert "".join(rows).replace(" ", "") == "".join(words)
        assert {word for word in words if len(word) <= width} <= set(" ".join(rows).split())
