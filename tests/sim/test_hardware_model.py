"""The simulator must refuse what the board refuses, or the other tests prove little."""

from importlib.resources import files

import pytest

from levmod_sim.parts.ht16k33 import HT16K33
from levmod_sim.pico.errors import ElectricalError

ADAFRUITS_DRIVER = {
    f"lib/adafruit_ht16k33/{name}": (files("adafruit_ht16k33") / name).read_bytes()
    for name in ("__init__.py", "ht16k33.py", "segments.py")
}
PRELUDE = """
import board, busio, time
from digitalio import DigitalInOut, Pull
from supervisor import ticks_ms
def bus():
    return busio.I2C(board.GP5, board.GP4)
"""


@pytest.fixture
def program(make_board):
    def run(source, held="", ms=2000):
        board = make_board(
            files=ADAFRUITS_DRIVER | {"code.py": (PRELUDE + source).encode()}, boot=False
        )
        for key in held.split():
            board.keypad.press(key)
        board.power_on()
        board.wait(ms)
        return board

    return run


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("a = DigitalInOut(board.GP6); b = DigitalInOut(board.GP6)", "ValueError: GP6 in use"),
        ("a = bus(); b = DigitalInOut(board.GP4)", "ValueError: GP4 in use"),
        ("bus().writeto(0x70, b'!')", "RuntimeError: Function requires lock"),
        ("busio.I2C(board.GP5, board.GP4, 100000)", "TypeError"),
        ("busio.I2C(board.GP3, board.GP2)", "RuntimeError: No pull up"),
        ("b = bus(); b.try_lock(); b.writeto(0x75, b'!')", "OSError: [Errno 19]"),
        ("import itertools", "ImportError"),
        ("open('/log.txt', 'w')", "OSError: [Errno 30]"),
        ("import usb_cdc; usb_cdc.enable(data=True)", "RuntimeError"),
    ],
)
def test_the_boards_exceptions(program, source, error):
    assert program(source).pico.console[-1].startswith(error)


def test_a_floating_input_stops_the_simulation(program):
    with pytest.raises(ElectricalError, match="GP10 is read while it floats"):
        program("DigitalInOut(board.GP10).value")


def test_two_keys_can_short_rows_that_are_driven_high_and_low(program):
    source = (
        "DigitalInOut(board.GP6).switch_to_output(True); DigitalInOut(board.GP7).switch_to_output()"
    )
    assert program(source, held="1").pico.crash is None
    with pytest.raises(ElectricalError, match="short circuit"):
        program(source, held="1 4")


SCAN = """
from adafruit_matrixkeypad import Matrix_Keypad
lines = [DigitalInOut(getattr(board, "GP%d" % n)) for n in range(6, 14)]
keypad = Matrix_Keypad(lines[:4], lines[4:], ["123A", "456B", "789C", "*0#D"])
"""


def test_three_corners_show_a_ghost_to_the_plain_driver(program):
    board = program(SCAN + "print(''.join(keypad.pressed_keys))", held="0 8 9")
    assert board.pico.console[-1] == "890#"


def test_a_contact_bounces_and_then_settles(program):
    board = program(SCAN + "while True: print(len(keypad.pressed_keys))", ms=400)
    board.pico.console.clear()
    board.keypad.press("5", bounce_ms=10)
    board.wait(20)
    scans = "".join(board.pico.console)
    assert "10" in scans
    assert scans.endswith("1" * 12)


@pytest.mark.parametrize(
    ("setup", "action", "ms"),
    [
        (SCAN, "keypad.pressed_keys", 70),
        ("from adafruit_ht16k33.ht16k33 import HT16K33; chip = HT16K33(bus())", "chip.show()", 170),
    ],
)
def test_a_hundred_driver_calls_take_as_long_as_on_the_board(program, setup, action, ms):
    board = program(
        f"{setup}\nt = ticks_ms()\nfor _ in range(100): {action}\nprint(ticks_ms() - t)"
    )
    assert int(board.pico.console[-1]) == pytest.approx(ms, abs=1)


def test_ticks_first_wrap_after_65_and_a_half_seconds(program):
    board = program(
        "time.sleep(65.1); print(ticks_ms()); time.sleep(0.2); print(ticks_ms())", ms=70e3
    )
    assert [int(line) for line in board.pico.console] == [2**29 - 96, 104]


def test_adafruits_own_print_is_read_back_as_text(program):
    board = program(
        "from adafruit_ht16k33.segments import Seg14x4, Seg7x4\n"
        "b = bus(); Seg14x4(b, (0x70, 0x71)).print('ELEPHANT'); Seg7x4(b, 0x74).print('12:34')"
    )
    assert board.read() == {"top": "ELEPHANT", "bottom": "", "entry": "12:34"}


def test_the_chip_ignores_all_but_wake_up_in_standby():
    chip = HT16K33(0x70)
    chip.power_on(bytes(range(1, 17)))
    for command in (b"\x81", b"\xe3", b"\x00\xff"):
        chip.write(command)
    assert (chip.lit(), chip.duty) == (bytes(16), 16)
    chip.write(b"\x21")
    assert chip.lit() == bytes(16)
    chip.write(b"\x81")
    assert chip.lit() == bytes(range(1, 17))


def test_the_ram_pointer_wraps_and_blinking_blanks():
    chip = HT16K33(0x70)
    chip.power_on(bytes(16))
    for command in (b"\x21", b"\x83", b"\x0fAB", b"\x0f"):
        chip.write(command)
    assert chip.read(2) == b"AB"
    assert [any(chip.lit(ms)) for ms in (0, 250, 500)] == [True, False, True]
