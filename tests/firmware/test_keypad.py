from itertools import combinations
from random import Random

import pytest

from levmod.core.keys import KEYS
from levmod_device import image
from levmod_sim.pico.clock import MS

# Only the keypad's part of the firmware, printing each press.
RECORDER = b"""
import time
from levmod import pins
from levmod.parts.keypad import Keypad
keypad = Keypad(pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS, print, lambda key: None)
while True:
    keypad.poll()
    time.sleep(0.001)
"""


@pytest.fixture
def recorder(make_board):
    def make(seed=0, files=None):
        board = make_board(files={"code.py": RECORDER} | (files or {}), seed=seed, boot=False)
        board.heard = []
        board.pico.on_console = board.heard.append
        board.power_on()
        board.wait(400)
        return board

    return make


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
def test_no_press_is_lost_or_doubled(kitten, soak, seed):
    """10,000 presses in a soak, on the whole firmware, with display writes and deals going on."""
    board, rng = kitten(seed=seed, STRIKE_LIMIT=0), Random(seed)
    play = board.pico.interpreter.modules["levmod.core.play"].Play
    heard, press = [], play.press
    play.press = lambda self, key: (heard.append(key), press(self, key))
    keys = rng.choices(KEYS, k=soak(100, 2500))
    for key in keys:
        board.keypad.press(key, bounce_ms=rng.uniform(0, 10))
        board.wait(rng.uniform(40, 60) if key == "SUB" else rng.uniform(20, 50))
        board.keypad.release(key, bounce_ms=rng.uniform(0, 10))
        board.wait(rng.uniform(35, 50))
    assert heard == keys


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
def test_a_quick_sub_straight_after_a_digit_is_never_lost(kitten, soak, seed):
    """10,000 pairs in a soak. Half have the longer collection of the fullest heap."""
    board, rng = kitten(seed=seed, STRIKE_LIMIT=0, TIME_LIMIT=0), Random(seed)
    board.pico.collect = lambda: board.clock.spend(int((14, 17)[seed % 2] * MS))
    board.tap("START")
    for _ in range(soak(40, 2500)):
        digit = rng.choice("0123456789")
        for key, down, up in ((digit, (30, 150), (0, 30)), ("SUB", (30, 40), (35, 80))):
            board.keypad.press(key)
            board.wait(rng.uniform(*down))
            board.keypad.release(key)
            board.wait(rng.uniform(*up))
    assert board.strikes == soak(40, 2500)


def test_any_two_keys_roll_over(recorder):
    board = recorder()
    expected = []
    for first in KEYS:
        for second in set(KEYS) - {first}:
            for action, key in zip("ppRR", (first, second) * 2, strict=True):
                (board.keypad.press if action == "p" else board.keypad.release)(key)
                board.wait(35)
            expected += [first, second]
    assert board.heard == expected


def test_a_held_or_bouncing_sub_strikes_once(kitten):
    board = kitten(STRIKE_LIMIT=0)
    board.tap("START")
    board.keypad.press("SUB", bounce_ms=10)
    for _ in range(100):
        board.wait(40)
        board.keypad.release("SUB", bounce_ms=5)  # A finger that trembles on the contact.
        board.wait(6)
        board.keypad.press("SUB", bounce_ms=4)
    board.tap("0 8 9")
    assert board.strikes == 1


def test_the_ghost_of_every_rectangle_is_rejected(recorder):
    board = recorder()
    for rows in combinations(range(4), 2):
        for columns in combinations(range(4), 2):
            corners = [KEYS[4 * row + column] for row in rows for column in columns]
            for ghost in corners:
                board.heard.clear()
                real = [key for key in corners if key != ghost]
                for action in (board.keypad.press, board.keypad.release):
                    for key in real:
                        action(key)
                        board.wait(35)
                assert ghost not in board.heard
                assert set(real[:2]) <= set(board.heard)


def mash(board, rng):
    """Three to six keys, among them the corners that make a ghost SUB, all bouncing at once."""
    row, column = rng.randrange(3), rng.choice([0, 1, 3])
    keys = {KEYS[12 + column], KEYS[4 * row + column], KEYS[4 * row + 2]}
    keys = sorted(keys | set(rng.sample(sorted(set(KEYS) - {"SUB"}), rng.choice([0, 0, 1, 3]))))
    for action in (board.keypad.press, board.keypad.release):
        for key in rng.sample(keys, len(keys)):
            action(key, bounce_ms=rng.uniform(0, 10))
            board.wait(rng.choice([0, 0.2, 3, 9, 25]))
        board.wait(rng.uniform(0, 50))


@pytest.mark.soak
def test_no_combination_of_other_keys_strikes(kitten, soak):
    board, rng = kitten(TIME_LIMIT=0), Random(0)
    board.tap("START")
    for _ in range(soak(150, 1000)):
        mash(board, rng)
    assert (board.state, board.strikes) == ("playing", 0)


def test_the_mashing_does_fool_a_plain_two_scan_debounce(recorder):
    source = image.files()["lib/levmod/parts/keypad.py"]
    weak = source.replace(b"_PROOF_MS = const(20)", b"_PROOF_MS = 0")
    weak = weak.replace(b"_PROOF_SCANS = const(4)", b"_PROOF_SCANS = 1")
    weak = weak.replace(b"(in_column or key == _SUB)", b"in_column")
    board, rng = recorder(files={"lib/levmod/parts/keypad.py": weak}), Random(0)
    for _ in range(1000):
        mash(board, rng)
        if "SUB" in board.heard:
            break
    assert "SUB" in board.heard


def test_play_goes_on_with_a_stuck_key(kitten):
    board = kitten()
    board.tap("START")
    board.keypad.stick("4")
    board.wait(100)
    board.tap("CLR 1 8 SUB")
    assert board.state == "solved"


def test_a_row_shorted_to_ground_does_not_turn_its_keys_into_sub(kitten):
    board = kitten()
    board.tap("START")
    board.pico.gpio.outside[board.settings.keypad_rows[0]] = lambda: False
    board.tap("3 3 3 3")
    assert board.strikes == 0
