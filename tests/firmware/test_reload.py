"""Saving files on the drive, at any moment, must leave the module running with what they say."""

from random import Random

import pytest

from levmod_sim.pico.clock import MS

# All as long as each other, so that a file's size does not give a change away.
PAIRS = [("FLAW", "LAWN"), ("COLD", "WARM"), ("SHIP", "DOCK"), ("MILK", "SILK"), ("FROG", "TOAD")]
BAD = b'WORDS = "ONLYONE"'


def settings(pair):
    return f'WORDS = "{pair[0]} {pair[1]}"'.encode()


def save_at(board, saves):
    """Have the computer save at each (ms from now, pair), whatever the board is doing by then."""
    due = sorted((board.ms + ms, pair) for ms, pair in saves)

    def pass_time(ms):
        end = board.ms + ms
        while due and due[0][0] <= end:
            at, pair = due.pop(0)
            board.pico.run(max(0, at - board.ms))
            board.pico.save("settings.toml", settings(pair))
        board.pico.run(max(0, end - board.ms))

    board.pass_time = pass_time


def next_round(board):
    """Leave whatever is going on, and give the words that * then deals."""
    board.pico.usb.connected = True
    board.pico.usb.host_write(b"reset\n")
    board.wait(1200)
    runs = board.pico.runs
    board.tap("START")
    board.wait(500)
    if board.pico.runs > runs:  # That press found the files changed.
        board.tap("START")
    assert board.pico.crash is None
    return board.rows


def start_up(board):
    """Returns as code.py starts."""
    board.power_on()
    while not board.pico.runs:
        board.wait(1)


# Each scene sets the board up, yields the span in ms that the first save falls in, and plays on.
def power_on(board):
    yield 500
    board.power_on()


def imports(board):
    start_up(board)
    yield 60


def mending_a_mistake(board):
    board.pico.save("settings.toml", BAD)
    yield from imports(board)


def ready(board):
    board.boot()
    yield 100


def dealing(board):
    board.boot()
    yield 40
    board.tap("START")


def playing(board):
    board.boot()
    board.tap("START")
    yield 300
    board.tap("1 2 CLR")


def self_test(board):
    board.keypad.press("5")
    board.boot()
    board.keypad.release("5")
    yield 20
    board.pico.usb.connected = True
    board.wait(10)
    board.pico.usb.host_write(b"reset\n")


def crashed(board):
    def crash():
        board.pico.on_feed = lambda: None
        raise ZeroDivisionError

    board.boot()
    board.tap("START")
    board.pico.on_feed = crash
    while not board.pico.crash:
        board.wait(1)
    yield 100


def hung(board):
    board.boot()
    board.hang()
    board.wait(3900)
    yield 700
    board.wait(650)
    board.tap("5")


def reloading_itself(board):
    board.boot()
    board.tap("START")
    board.pico.save("settings.toml", b'WORDS = "OUT DATED"')
    board.hold("START", 2100)
    yield 500
    board.tap("START")


SCENES = [power_on, imports, mending_a_mistake, ready, dealing, playing, self_test]
SCENES += [crashed, hung, reloading_itself]


@pytest.mark.soak
@pytest.mark.parametrize("scene", SCENES)
def test_the_latest_save_wins_whenever_it_lands(make_board, soak, scene):
    for seed in range(soak(3, 6)):
        rng = Random(f"{scene.__name__} {seed}")
        old, *new = rng.sample(PAIRS, rng.choice([2, 2, 3, 4]))
        board = make_board(files={"settings.toml": settings(old)}, boot=False, seed=seed)
        steps = scene(board)
        moments = [rng.uniform(0, next(steps))]
        for _ in new[1:]:  # At once, within the reload's delay, or about when code.py starts again.
            gap = rng.uniform(*rng.choice([(0, 5), (5, 750), (1080, 1160)]))
            moments.append(moments[-1] + gap)
        end = board.ms + moments[-1] + 1
        save_at(board, zip(moments, new, strict=True))
        next(steps, None)
        board.wait(max(0, end - board.ms))
        assert next_round(board) == new[-1], (seed, moments)


def test_a_save_on_the_ready_screen_restarts_the_module(make_board):
    board = make_board()
    board.pico.save("settings.toml", b'GAME = "verbal"')
    board.wait(3000)
    assert (board.rows, board.pico.runs) == (("VERBAL", "PRESS *"), 2)


@pytest.mark.parametrize("before", [b"", BAD], ids=["good", "bad"])
@pytest.mark.parametrize("delay_ms", [0.05, 1, 20])
def test_a_save_just_after_the_settings_are_read_shows_without_a_key(make_board, before, delay_ms):
    board = make_board(files={"settings.toml": before}, boot=False)
    read_at = []
    plain_open = board.pico.drive.open

    def noting_open(path, *mode):
        if path.endswith("settings.toml"):
            read_at.append(board.clock.now)
        return plain_open(path, *mode)

    board.pico.drive.open = noting_open
    start_up(board)
    while not read_at:
        board.wait(0.05)
    board.wait(max(0, read_at[0] / MS + delay_ms - board.ms))
    board.pico.save("settings.toml", b'GAME = "verbal"')
    board.wait(2000)
    assert board.rows == ("VERBAL", "PRESS *")


def test_two_saves_of_one_size_within_one_time_stamp_are_told_apart(make_board):
    board = make_board()
    board.wait(2000 - board.ms)
    board.pico.save("settings.toml", settings(PAIRS[0]))
    board.wait(1500)
    board.tap("START")
    assert (board.rows, board.ms < 4000) == (PAIRS[0], True)
    board.pico.save("settings.toml", settings(PAIRS[1]))
    assert next_round(board) == PAIRS[1]
