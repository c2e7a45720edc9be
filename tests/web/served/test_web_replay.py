"""Random plays on the page's bench, faults and all, replay from their recordings.

They run in virtual time, with the page's own module and its questions over the link.
"""

from contextlib import suppress
from random import Random

import pytest

from levmod.core.keys import KEYS
from levmod_device.errors import DeviceError
from levmod_device.recording import script
from levmod_device.scenarios import runner, scenario
from levmod_device.scenarios.setup import Setup
from levmod_sim.recorder import Recorder
from levmod_tools import rigs
from levmod_web.served import simulated

PLAY_MS = 15_000
SETTINGS = {
    "GAME": ["levenshtein", "verbal", "mixed"],
    "BUILD": ["full", "compact"],
    "PUZZLES": ["1", "2"],
    "TIME_LIMIT": ["8", "300"],
    "SHOW_CLOCK": ["true", "false"],
    "DIGIT_ORDER": ["ABCD", "CDAB"],
}


class Frames:
    """In place of the wall's clock: the page's frames come unevenly."""

    def __init__(self, board):
        self.board, self.rng = board, Random(0)

    def catch_up(self):
        self.board.wait(self.rng.randint(15, 25))


class Hand:
    def __init__(self, module, board, rng):
        self.module, self.rng = module, rng
        self.chips = [f"{chip.address:x}" for chip in board.chips.values()]

    def idle(self, shortest, longest):
        until = self.module.ms() + self.rng.uniform(shortest, longest)
        while self.module.ms() < until:
            self.module.step()

    def press(self, key, shortest=60, longest=200):
        self.module.contact(key, True)
        self.idle(shortest, longest)
        self.module.contact(key, False)
        self.idle(60, 500)

    def move(self):
        rng, module = self.rng, self.module
        kind = rng.choices(["key", "start", "hold", "answer", "ask", "fault"], [8, 3, 1, 2, 1, 4])
        match kind[0]:
            case "key":
                self.press(rng.choice(KEYS))
            case "start":
                self.press("START")
            case "hold":
                self.press(rng.choice(["START", "CLR"]), 500, 2500)
            case "answer":
                with suppress(DeviceError):
                    for key in ("CLR", *str(rigs.solve(module.ask("puzzle"))[0]), "SUB"):
                        self.press(key)
            case "ask":
                with suppress(DeviceError):
                    module.ask(rng.choice(["hint", "pause", "resume", "time 5", "show WELL DONE"]))
            case "fault":
                self.fault()

    def fault(self):
        rng, module = self.rng, self.module
        action = rng.choice(["plug", "dip", "stick", "jam", "power"])
        target = rng.choice(KEYS if action == "stick" else self.chips)
        module.act(action, target, action in ("stick", "jam"))
        self.idle(100, 1500)
        if rng.random() < 0.5:
            self.press(rng.choice(KEYS))
        module.act(action, target, action in ("plug", "power"))
        self.idle(20, 1000)


def film(board):
    """Each new content of the displays' RAM, with the nanosecond at which it was written."""
    frames = []

    def shoot(transfer):
        ram = [bytes(chip.ram) for chip in board.chips.values()]
        if not frames or frames[-1][1] != ram:
            frames.append((transfer.at_ns, ram))

    board.pico.i2c.listeners.append(shoot)
    return frames


@pytest.mark.soak
def test_random_plays_replay_to_the_same_display_ram(soak, monkeypatch):
    monkeypatch.setattr(simulated, "Pacer", Frames)
    monkeypatch.setattr(simulated, "_FRAME_S", 0)
    for seed in range(soak(1, 100)):
        play_and_replay(seed)


def play_and_replay(seed):
    rng = Random(seed)
    settings = {key: rng.choice(values) for key, values in SETTINGS.items()}
    board = rigs.SimulatedRig().board(Setup(settings, seed=seed), stretch=False)
    recorder, module = Recorder(board, seed), simulated.SimulatedModule(board)
    module.open()
    played, hand = film(board), Hand(module, board, rng)
    while module.ms() < PLAY_MS:
        hand.move()
    module.close()

    text = script.write(recorder.notes, "levmod run")
    steps = scenario.parse(text)
    with rigs.SimulatedRig().target(scenario.header(steps)) as target:
        replayed = film(target.board)
        outcome = runner.play(steps, target, rigs.solve)
    assert outcome.result == "passed", f"{outcome.message}\n{text}"
    moments = [step.number for step in steps if step.verb == "at"]
    assert moments == sorted(moments)
    assert len(played) > 5 and "expect:" in text
    assert replayed[: len(played)] == played, text
