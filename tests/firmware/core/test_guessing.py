"""In a room, no game falls to a guesser more often than the original one does.

The guesser knows how often each answer comes up, tries the likeliest first, and loses no time.
"""

from collections import Counter, defaultdict
from itertools import permutations

import pytest

from levmod.core.options import DIFFICULTIES
from levmod.core.play import Play
from levmod.core.room import Room
from levmod_device.drive import Drive

LONGEST_S = 5999
MOST_TRIES = 16


def loaded(**settings):
    text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
    read, lists = Drive({"settings.toml": f'REWARD = "X"\n{text}'.encode()}).load()
    return read.options, lists


def lockouts(**settings):
    """In seconds, after each of a run of mistakes, none of which changes the puzzle."""
    play = Play(*loaded(TIME_LIMIT=0, STRIKE_LIMIT=0, **settings), 0)
    room = Room(play, play.start, "")
    play.start()
    shown, seconds = play.view(), []
    for _ in range(MOST_TRIES):
        room.press("SUB")
        seconds.append(room.seconds())
        room.advance(room.ms)
        assert room.view() == shown
    return seconds


def mistakes_before_the_solve(game, grade):
    """For each of the guesser's strategies, in each of many puzzles."""
    options, lists = loaded(GAME=game, DIFFICULTY=grade)
    dealt = [options.deal(seed, lists)[0] for seed in range(240 if game == "ladder" else 1200)]
    if game == "ladder":
        return [
            [sum(order.index(answer % 10) for answer in puzzle.answers) for puzzle in dealt]
            for order in permutations((1, 2, 3, 4))
        ]
    by_chart = defaultdict(Counter)
    for puzzle in dealt:
        by_chart[puzzle.ask][puzzle.answer] += 1
    ranked = [enumerate(answers.most_common()) for answers in by_chart.values()]
    return [[rank for answers in ranked for rank, (_, count) in answers for _ in range(count)]]


def chances(game, grade, minutes):
    waits, strategies = lockouts(GAME=game), mistakes_before_the_solve(game, grade)
    moments = [sum(waits[:count]) for count in range(MOST_TRIES)]
    for limit in minutes:
        tries = sum(moment < 60 * limit for moment in moments)
        yield max(sum(made < tries for made in each) / len(each) for each in strategies)


@pytest.mark.parametrize("grade", DIFFICULTIES)
def test_guessing_pays_no_better_in_sonar_or_ladder(grade):
    minutes = (30, 60, 5, 15, 45, 99)
    original = list(chances("levenshtein", grade, minutes))
    for game in ("sonar", "ladder"):
        found = list(chances(game, grade, minutes))
        print(grade, game, *(f"{a:.0%} ({b:.0%})" for a, b in zip(found, original, strict=True)))
        assert all(chance <= most for chance, most in zip(found, original, strict=True))


STEEP = [10, 20, 160, 1280, LONGEST_S, LONGEST_S]
GENTLE = [10, 20, 40, 80, 160, 320]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"GAME": "sonar"}, STEEP),
        ({"GAME": "sonar, ladder", "PUZZLES": 3}, STEEP),
        ({"GAME": "all", "SEED": 3}, STEEP),
        ({"GAME": "all", "SEED": 1}, GENTLE),
        ({"GAME": "ladder, verbal", "PUZZLES": 2}, GENTLE),
        ({"GAME": "ladder", "LOCKOUT": 2}, [2, 4, 32, 256, 2048, LONGEST_S]),
        ({"GAME": "ladder", "LOCKOUT": 0}, [0] * 6),
    ],
)
def test_the_lockout_is_steep_unless_one_of_the_puzzles_has_many_answers(settings, expected):
    assert lockouts(**settings)[:6] == expected
