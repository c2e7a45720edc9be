from levmod_device import image
from levmod_sim.pico.circuitpython import FIRST_WRAP_MS

TICKS = "lib/adafruit_ticks.py"
SUBTRACTION = {TICKS: image.files()[TICKS] + b"\ndef ticks_diff(a, b):\n    return a - b\n"}


def clock_across_the_wrap(board):
    board.wait(FIRST_WRAP_MS - 10_000 - board.ms)
    board.tap("START INFO")
    board.wait(20_000)
    return board.rows


def sub_across_the_wrap(board):
    board.tap("START")
    board.wait(FIRST_WRAP_MS - 10 - board.ms)
    board.tap("SUB")
    return board.led()


def test_a_round_keeps_time_across_the_wrap(kitten):
    assert clock_across_the_wrap(kitten()) == ("TIME", "4.40")


def test_sub_works_across_the_wrap(kitten):
    assert sub_across_the_wrap(kitten()) == "red"


def test_both_would_fail_if_ticks_diff_were_a_subtraction(kitten):
    assert clock_across_the_wrap(kitten(files=SUBTRACTION)) != ("TIME", "4.40")
    assert sub_across_the_wrap(kitten(files=SUBTRACTION)) != "red"
