"""Drives that were filled by hand, and boards that are not a plain Pico."""

from itertools import groupby

import pytest

from levmod_device import image
from levmod_device.drive import Drive

DRIVERS = ["adafruit_matrixkeypad", "adafruit_ticks"]


@pytest.fixture
def without(make_board, monkeypatch):
    """without("name", ...) boots a board whose drive lacks the files with those in their path."""

    def boot(*names, **settings):
        kept = {
            path: data for path, data in image.files().items() if not any(n in path for n in names)
        }
        with monkeypatch.context() as patch:
            patch.setattr(image, "files", lambda: kept)
            board = make_board(boot=False, stretch=False, **settings)
        board.power_on()
        board.wait(500)
        return board

    return boot


def red_blinks(board):
    """In one cycle of four seconds, from the dark before it."""
    colours = []
    for _ in range(160):
        board.wait(50)
        colours.append(board.led())
    return sum(colour == "red" for colour, _ in groupby(colours[70:150]))


@pytest.mark.parametrize(("blinks", "driver"), list(enumerate(DRIVERS, 2)))
def test_a_missing_driver_is_named_and_blinked_until_it_is_copied(without, blinks, driver):
    board = without(driver, LINK="ktane-hw")
    assert f"levmod: MISSING: copy {driver} from Adafruit's bundle into lib" in board.pico.console
    assert board.rows == ("MISSING", "COPY ADA")
    assert red_blinks(board) == blinks
    for path, data in image.files().items():
        if driver in path:
            board.pico.save(path, data)
    board.wait(2000)
    assert board.state == "ready"


def test_a_missing_file_of_our_own_is_named(without):
    board = without("levmod/parts/keypad.py")
    assert (
        "levmod: MISSING: levmod.parts.keypad; copy levmod to the drive again" in board.pico.console
    )
    assert red_blinks(board) == 5


def test_a_missing_file_of_a_link_is_named(without):
    board = without("can_chip", LINK="ktane-hw")
    assert (board.rows[0], red_blinks(board)) == ("MISSING", 5)
    assert "levmod.links.can_chip" in board.pico.console[-1]


def test_only_the_can_link_needs_its_files(without):
    board = without("ktane_hw", "can_chip")
    board.tap("START")
    assert board.state == "playing"


def test_pins_that_a_pico_keeps_to_itself_work_where_a_board_has_them(kitten):
    board = kitten(PIN_SDA=24, PIN_SCL=25, PIN_GREEN="GPIO29", PIN_PIEZO="gp23")
    board.tap("START 1 8 SUB")
    assert (board.entry, board.pico.gpio.driven[29]) == ("18", True)
    assert board.tones()


def test_a_pin_that_the_board_itself_uses_is_named(make_board):
    board = make_board(PIN_RED=25, boot=False)
    board.pico.on_load = lambda path: board.pico.gpio.claim(25, "the radio")
    board.boot()
    assert (board.state, board.rows[0]) == ("error", "PIN_RED")
    assert "'GP25' is not free on this board" in board.ask("status")["fault"]


def test_the_firmware_needs_no_boards_own_names_for_its_pins():
    sources = [data for path, data in image.files().items() if path.startswith("lib/levmod/")]
    assert not any(b"import board" in source for source in sources)
    assert Drive({"settings.toml": b"PIN_RED = GP29"}).load()[0].pins["RED"] == 29
