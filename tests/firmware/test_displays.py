from itertools import combinations

import pytest
from adafruit_ht16k33.segments import CHARS, NUMBERS

from levmod.core.text import DIGITS, LETTERS
from levmod.parts import font


def test_the_font_is_adafruits_but_for_the_glyphs_that_mislead():
    def stock(character):
        at = 2 * (ord(character) - 32)
        return CHARS[at] << 8 | CHARS[at + 1]

    assert {c for c, mask in font.FOURTEEN.items() if mask != stock(c)} == set("I5S?!:")
    assert [font.SEVEN[digit] for digit in DIGITS] == list(NUMBERS[:10])


def test_no_two_glyphs_are_alike():
    assert len(set(font.FOURTEEN.values())) == len(font.FOURTEEN)
    for a, b in [*combinations("I1T", 2), "5S", "?R", "?P", "0O", "8B", "0D", "2Z"]:
        assert (font.FOURTEEN[a] ^ font.FOURTEEN[b]).bit_count() >= 1 + (a + b != "IT"), a + b
    assert set(LETTERS + DIGITS) <= set(font.FOURTEEN)


def test_a_short_word_leaves_nothing_of_a_long_one(make_board):
    board = make_board(WORDS="ELEPHANT WIZARDRY", EDGEWORK="2B AB1CD2")
    board.tap("START INFO INFO INFO INFO")
    assert board.rows == ("BATT", "2")


@pytest.mark.parametrize("build", ["full", "compact"])
def test_one_chip_a_pass_and_the_entry_first(kitten, build):
    board = kitten(build=build)
    board.tap("START INFO")
    log, passes = board.pico.i2c.log, []

    def end_of_pass():
        passes.append(list(log))
        log.clear()

    log.clear()
    board.pico.on_feed = end_of_pass
    board.keypad.press("7", bounce_ms=0)
    board.wait(1500)
    assert max(len({transfer.address for transfer in transfers}) for transfers in passes) == 1
    assert next(t for transfers in passes for t in transfers).address == 0x74


def test_reading_back_waits_while_a_key_is_in_suspense(kitten):
    board = kitten()
    usb, log = board.pico.usb, board.pico.i2c.log
    usb.connected = True
    board.tap("START 6")
    board.keypad.press("SUB", bounce_ms=0)
    board.wait(3)
    log.clear()
    usb.host_write(b"display\n")
    board.wait(15)
    assert not log
    board.wait(200)
    assert b"ok display 70=" in usb.host_read()


def test_undefined_ram_is_never_lit_and_usb_is_never_overloaded(make_board):
    board = make_board(boot=False)
    board.power_on()
    seen, peak = set(), 0
    for step in range(8000):
        if step == 4000:
            for role in board.chips:
                board.dip(role)
        board.wait(0.2)
        seen.update(board.read().values())
        peak = max(peak, board.milliamps())
    seen -= {"LOAD", "LOADING", "LEVEING"}  # The last while the ready screen replaces it.
    assert seen <= {"", "LEVE", "NSHT", "LEVENSHT", "PRES", "S *", "PRESS *"}
    assert board.rows == ("LEVENSHT", "PRESS *")
    assert 100 < peak < 300


@pytest.mark.parametrize("brightness", [1, 8, 16])
def test_brightness_is_in_sixteenths(make_board, brightness):
    board = make_board(**({} if brightness == 8 else {"BRIGHTNESS": brightness}))
    assert {chip.duty for chip in board.chips.values()} == {brightness}


@pytest.mark.parametrize(("late", "other"), [("top right", "0x73"), ("bottom right", "0x71")])
def test_either_right_hand_chip_answering_at_any_time_means_full(kitten, late, other):
    board = kitten(boot=False)
    board.unplug("top right")
    board.unplug("bottom right")
    board.boot()
    board.tap("START")
    assert (board.rows, board.ask("status")["fault"]) == (("SITT.", "KITT."), "")
    board.plug(late)
    board.wait(1000)
    assert board.ask("hello")["build"] == "full"
    assert other in board.ask("status")["fault"]


def test_the_build_can_be_fixed(kitten):
    board = kitten(BUILD="compact")
    board.tap("START")
    assert board.rows == ("SITT.", "KITT.")
    assert "0x71" in kitten(BUILD="full", build="compact").ask("status")["fault"]
