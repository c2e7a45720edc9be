"""Compiled files on a board that refuses them, as the simulator does."""

from itertools import groupby
from pathlib import Path

import pytest

from device.flash.fake_drives import COMPILED, SOURCE
from levmod.core.problem import Problem
from levmod_device import image, mpy

REWIRED = b'DIGIT_ORDER = "D C B A"\nSEGMENT_ORDER = "14,13,12,11,10,9,8,7,6,5,4,3,2,1,15"\n'
MEMORY = (Path(__file__).parents[1] / "fixtures/wiring-1.bin").read_bytes()
REMEMBERED = {"DIGIT_ORDER": "CDAB", "SEGMENT_ORDER": "15 3 0 9 1 12 4 7 2 14 5 11 6 13 8"}
OTHER_PINS = b'PIN_RED = "GP28"\nPIN_SDA = "GP26"\nPIN_SCL = "GP27"\n'
AS_TYPED = b"\xef\xbb\xbfpin_red=28 # was 14\r\n# PIN_RED = 3\r\n PIN_SDA = 'gpio26'\rPin_Scl=GP27"


@pytest.fixture
def start(make_board):
    def run(settings=b"", memory=b"", **options):
        files = COMPILED | {"settings.toml": settings}
        board = make_board(files=files, boot=False, stretch=False, **options)
        board.pico.nvm.data[: len(memory)] = memory
        board.power_on()
        board.wait(500)
        return board

    return run


def red_blinks(board):
    """In one cycle of four seconds, from the dark before it."""
    colours = []
    for _ in range(160):
        board.wait(50)
        colours.append(board.led())
    return sum(colour == "red" for colour, _ in groupby(colours[60:140]))


@pytest.mark.parametrize("settings", [b"", SOURCE["settings.toml"], REWIRED, OTHER_PINS, AS_TYPED])
def test_the_cure_is_on_the_displays_the_led_and_the_console(start, settings):
    board = start(settings)
    assert board.settings.problem is None
    assert (*board.rows, board.entry) == ("UPDATE", "LEVMOD", "")
    assert red_blinks(board) == 6
    line = board.pico.console[-1]
    assert "levmod-source.zip" in line and "incompatible .mpy file" in line


@pytest.mark.parametrize(
    ("settings", "memory", "wiring"),
    [
        (b"", MEMORY, REMEMBERED),
        (b'DIGIT_ORDER = "ABCD"', MEMORY, REMEMBERED | {"DIGIT_ORDER": "ABCD"}),
        (b"", MEMORY.replace(b"CDAB", b"CDBA"), {}),
    ],
    ids=["remembered", "overruled", "damaged"],
)
def test_the_cure_follows_the_remembered_wiring(start, settings, memory, wiring):
    assert start(settings, memory, rewired=wiring).rows == ("UPDATE", "LEVMOD")


def test_the_words_slide_across_a_compact_build(start):
    board, seen = start(build="compact"), []
    for _ in range(3):
        seen.append(board.rows)
        board.wait(1000)
    assert seen == [("UPDA", "LEVM"), ("PDAT", "EVMO"), ("DATE", "VMOD")]


def test_the_led_blinks_when_the_displays_cannot_be_reached(start):
    assert red_blinks(start(b'PIN_SDA = "GP26"')) == 6


def test_installing_source_starts_the_module(start):
    board = start()
    board.pico.save("code.py", SOURCE["code.py"])  # The simulator's drive has the rest already.
    board.wait(3000)
    assert board.state == "ready"


def test_a_compiled_file_names_itself_and_a_mistake_names_its_line():
    compiled = image.compiled(SOURCE | {"lib/levmod/extra.py": b"x = 1\r\n"})
    (data,) = [data for name, data in compiled.items() if name.endswith("levmod/extra.mpy")]
    assert data.startswith(b"C\x06") and b"levmod/extra.mpy" in data
    with pytest.raises(Problem, match=r"extra\.py.*line 2.*SyntaxError"):
        mpy.for_micropython("extra.py", b"x = 1\nx = = 2\n")
