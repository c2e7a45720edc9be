"""Every game, played by two who know only the displays, the printed manual and what is said."""

import io
from collections import Counter
from functools import cache

import printed
import pytest
from pair import Defuser, Expert

from levmod.core.games import GAME_NAMES
from levmod.core.play import Play
from levmod.core.standalone import Standalone
from levmod_device.drive import Drive
from levmod_tools.printing import manual_pdf

RULE_SEEDS = (7, 1, *range(2, 7), *range(8, 19), 4711, 9999)


@cache
def manual(rule_seed):
    return printed.pages(io.BytesIO(manual_pdf("a4", rule_seed)))


class Core:
    """The firmware above its drivers, which plays far faster than a whole simulated board."""

    def __init__(self, build, **chosen):
        settings, lists = Drive.with_settings(None, {k: str(v) for k, v in chosen.items()}).load()
        self._play = Play(settings.options, lists, 0)
        self._play.width = 4 if build == "compact" else 8
        self._module = Standalone(self._play, self._play.start)
        self.build, self.wait, self.led = build, self._module.advance, self._play.led

    rows = property(lambda self: self._module.view()[:2])
    strikes = property(lambda self: self._play.mistakes())

    def tap(self, keys):
        for key in keys.split():
            self._module.press(key)
            self._module.release(key)


def play(module, expert):
    """Give the game, whether it was won with no strike, and how often the defuser spoke."""
    module.tap("START")
    defuser = Defuser(module)
    game = expert.guide(defuser)
    return game, (module.led(), module.strikes) == ("green", 0), defuser.told


@pytest.mark.soak
def test_a_pair_wins_every_round_of_every_game(soak):
    rounds = {"easy": soak(1, 15), "normal": soak(4, 20), "hard": soak(1, 15)}
    rule_seeds, won, talk = RULE_SEEDS[: soak(1, 20)], Counter(), Counter()
    for at, rule_seed in enumerate(rule_seeds):
        expert = Expert(manual(rule_seed))
        for place, (grade, count) in enumerate(rounds.items()):
            build = ("full", "compact")[(at + place) % 2]
            module = Core(build, GAME="all", RULE_SEED=rule_seed, DIFFICULTY=grade, SEED=80 * at)
            for _ in range(count * len(GAME_NAMES)):
                game, solved, told = play(module, expert)
                assert solved, (rule_seed, grade, game, module.rows)
                won[game] += 1
                if grade == "normal" and game in ("sonar", "ladder"):
                    assert told >= 3
                    assert expert.widest <= 5
                    talk[game, told] += 1
    print(won, sorted(talk.items()))
    assert won == dict.fromkeys(GAME_NAMES, len(rule_seeds) * sum(rounds.values()))


def test_a_pair_wins_each_game_at_the_pins_of_the_compact_build(make_board):
    board = make_board(GAME="all", RULE_SEED=7, SEED=40, DIFFICULTY="hard", build="compact")
    outcomes = [play(board, Expert(manual(7)))[:2] for _ in GAME_NAMES]
    assert outcomes == [(name, True) for name in GAME_NAMES]


def test_the_manual_of_another_seed_loses():
    module = Core("full", RULE_SEED=8, SEED=0, STRIKE_LIMIT=1)
    assert sum(play(module, Expert(manual(7)))[1] for _ in range(30)) < 6


def test_every_page_names_the_rule_seed():
    assert all("Rule seed 7 " in page.splitlines()[-1] for page in manual(7))
    assert "manual works too" not in manual(7)[0]
