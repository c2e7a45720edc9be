"""A seeded search for keys that get a team anything in a room without the answer.

The referee knows the rules of docs/escape-rooms.md, and keeps a clock of its own.
"""

from random import Random

import pytest

from levmod.core.keys import KEYS, LEGENDS
from levmod.core.play import Play
from levmod.core.room import Room
from levmod_device.drive import Drive

LOCKOUTS_S = [10, 20, 40, 80, 160, 320, 640]
DIGITS = [key for key in KEYS if key.isdigit()]
DECK = b"hard SEND MORE MONEY 9567 1085 10652"


class Referee:
    """It passes on a team's keys, but for a SUB on the right answer and the staff's own code."""

    def __init__(self, width=8, seed=0, **settings):
        text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
        files = {"settings.toml": f'REWARD = "(#)"\n{text}'.encode(), "deck": DECK}
        read, lists = Drive(files).load()
        self.play = Play(read.options, lists, seed)
        self.play.width = width
        self.room = Room(self.play, self.play.start, read.reset_code)
        self.code = read.reset_code or "ACDC"
        self.limit_s = read.options.seconds(self.play.seed())
        self.down = set()
        self.typed = ""
        self.ms = self.locked_until = 0
        self.guesses = []
        self.press("START")
        self.round = self.play.round

    def press(self, key):
        round, legend = self.play.round, LEGENDS[KEYS.index(key)]
        if key in self.down or (key == "SUB" and round.entry.text == str(round.puzzle.answer)):
            return
        if "START" in self.down and (self.typed + legend).endswith(self.code):
            return
        self.typed = "" if key == "START" else self.typed[-8:] + legend
        self.down.add(key)
        self.room.press(key)
        self.check()

    def release(self, key):
        self.down.discard(key)
        self.room.release(key)

    def tap(self, *keys):
        for key in keys:
            self.press(key)
            self.release(key)

    def wait(self, ms):
        while self.play.round.trial and self.play.state == "playing":
            self.room.advance(0)
        self.check()
        self.ms += ms
        self.room.advance(ms)
        self.check()

    def check(self):
        play, round = self.play, self.play.round
        assert round is getattr(self, "round", round), "a new deal"
        assert round.solved == 0 and play.state != "solved"
        top, bottom, entry = self.room.view()
        assert "(#)" not in top and not (top.startswith("ANSW") and bottom.isdigit())
        assert entry == round.entry.text or not entry.isdigit()
        if self.limit_s:
            assert round.bomb.seconds == max(0, self.limit_s - self.ms // 1000)
        if round.mistakes > len(self.guesses):
            assert round.mistakes == len(self.guesses) + 1
            assert self.ms >= self.locked_until, "a guess during the lockout"
            assert not self.limit_s or self.ms < self.limit_s * 1000, "a guess after time was up"
            self.locked_until = self.ms + 1000 * LOCKOUTS_S[min(len(self.guesses), 6)]
            self.guesses.append(self.ms)
        assert self.room.seconds() * 1000 >= self.locked_until - self.ms


def act(team, rng):
    kind = rng.random()
    if kind < 0.3:
        team.tap(*rng.choices(KEYS, k=rng.randint(1, 6)))
    elif kind < 0.5:
        team.tap("CLR", *rng.choices(DIGITS, k=rng.randint(0, 2)), "SUB")
    elif kind < 0.65:
        team.press(rng.choice(["START", "CLR", rng.choice(KEYS)]))
    elif kind < 0.8:
        for key in sorted(team.down):
            team.release(key)
    else:
        team.wait(rng.choice([1, 300, 1100, 2100, 3100, 10_000, team.room.ms or 1]))


@pytest.mark.soak
def test_no_keys_get_the_reward_a_new_clock_or_a_shorter_lockout(soak):
    guesses, endings = 0, set()
    for seed in range(soak(40, 5000)):
        rng = Random(seed)
        team = Referee(
            rng.choice([4, 8]),
            seed,
            **rng.choice([{}, {"GAME": "all"}, {"GAME": "verbal", "DECK_FILE": "deck"}]),
            **rng.choice([{}, {"RESET_CODE": "1234"}]),
            TIME_LIMIT=rng.choice([0, 60, 3600]),
            STRIKE_LIMIT=rng.choice([0, 1, 3]),
            PUZZLES=rng.choice([1, 3]),
            SHOW_CLOCK=rng.choice(["true", "false"]),
            CARDS=rng.choice([0, 9]),
        )
        for _ in range(400):
            act(team, rng)
            endings.add(team.round.cause)
        guesses += len(team.guesses)
    assert endings == {"", "strikes", "time"}
    assert guesses > 4 * soak(40, 5000)


def test_the_quickest_guesser_gets_eight_tries_in_half_an_hour():
    team = Referee(WORDS="ESCAPE RESCUE", TIME_LIMIT=3600)
    while team.ms <= 30 * 60_000:
        team.tap("START", "SUB")
        team.wait(team.room.ms)
    assert len(team.guesses) == 8
    assert team.guesses[2] == 30_000  # What two honest mistakes cost.
