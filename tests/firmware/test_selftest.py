import re
from random import Random

import pytest

from levmod import pins
from levmod.core.keypad_order import diagnose
from levmod.core.keys import KEYS, LEGENDS

ROWS, COLUMNS = pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS


def follow(board, hold="5", watch=lambda: None):
    """Power on with a key held, and do as the displays say. Returns the console."""
    board.keypad.press(hold)
    board.boot()
    board.keypad.release(hold)
    asked = None
    for _ in range(600):
        watch()
        glimpse = board.rows
        board.wait(20)
        top, bottom = board.rows
        if top[:4] in ("PASS", "FAIL"):
            return "\n".join(board.pico.console)
        prompt = re.match("KEY(.)", top + bottom)
        if prompt and prompt[1] != asked and glimpse == (top, bottom):
            asked = prompt[1]
            board.tap(KEYS[LEGENDS.index(asked)])
        elif top == "1=OK":
            board.tap("1")
        board.wait(180)
    raise AssertionError(f"the self-test never ended: {board.rows}")


@pytest.mark.parametrize("build", ["full", "compact"])
def test_a_good_board_passes_and_goes_on_to_play(kitten, build):
    board = kitten(build=build, boot=False, SOUND="false")
    fully_lit, names, colours, peak = [], set(), set(), []

    def watch():
        lit = {role: masks for role, masks in board.segments().items() if any(masks)}
        fully_lit.extend(tuple(lit) for masks in lit.values() if masks[3] in (0x7FFF, 0xFF))
        names.update(board.read().values())
        colours.add(board.led())
        peak.append(board.milliamps())

    console = follow(board, watch=watch)
    assert console.endswith("PASS")
    assert "FAULT" not in console
    assert list(dict.fromkeys(fully_lit)) == [(role,) for role in pins.BUILDS[build]]
    assert {"0X70", "0X72", "74", *(("0X71", "0X73") if build == "full" else ())} <= names
    assert {"red", "green"} <= colours
    assert board.tones()
    assert max(peak) < 200
    board.tap("SUB START 1 8 SUB")
    assert (board.state, board.strikes) == ("solved", 0)


@pytest.mark.parametrize(
    "keypad",
    [(ROWS + COLUMNS)[::-1], COLUMNS + ROWS, (7, 12, 11, 9, 8, 6, 10, 13)],
    ids=["reversed", "swapped", "interleaved"],
)
def test_a_keypad_in_another_order_passes_and_works_at_once_and_after_a_replug(make_board, keypad):
    board = make_board(keypad=keypad, boot=False)
    assert follow(board).endswith("PASS")
    board.tap("1")
    for _ in range(2):
        for key in KEYS:
            board.tap(key)
            assert board.ask("status")["key"] == key
        board.boot()


@pytest.mark.parametrize(
    ("role", "twin", "advice"),
    [
        (
            "top right",
            "top left",
            "0x71 (top right) does not answer; check its wires, and bridge A0 and no",
        ),
        (
            "bottom left",
            "top left",
            "0x72 (bottom left) does not answer; check its wires, and bridge A1 and no",
        ),
        (
            "bottom right",
            "bottom left",
            "0x73 (bottom right) does not answer; check its wires, and bridge A0 and A1",
        ),
        (
            "entry",
            "top left",
            "0x74 (7-segment) does not answer; check its wires, and bridge A2 and no",
        ),
    ],
)
def test_a_forgotten_jumper_lights_two_displays_and_the_pad_is_named(
    make_board, role, twin, advice
):
    board = make_board(addresses={role: pins.WIRINGS[twin].address}, boot=False)
    together = []
    console = follow(
        board,
        watch=lambda: together.append(board.chips[role].lit() == board.chips[twin].lit()),
    )
    assert all(together)
    assert advice in console
    assert console.endswith("FAIL")


@pytest.mark.parametrize(
    ("unplugged", "setting", "found", "verdict"),
    [
        ((), "auto", "5 displays found: the full build", "PASS"),
        (("top right", "bottom right"), "auto", "3 displays found: the compact build", "PASS"),
        (("top right",), "auto", "4 displays found, and the full build has 5", "FAIL"),
        (
            ("top right", "bottom right"),
            "full",
            "3 displays found, and the full build has 5",
            "FAIL",
        ),
        ((), "compact", "5 displays found, and the compact build has 3", "PASS"),
    ],
)
def test_it_says_how_many_displays_it_found(make_board, unplugged, setting, found, verdict):
    board = make_board(BUILD=setting, boot=False, stretch=False)
    for role in unplugged:
        board.unplug(role)
    console = follow(board)
    assert console.endswith(verdict)
    assert f"selftest: {found}" in console
    if verdict == "PASS":
        assert board.rows[1] == found.upper()[: len(board.rows[1])] != ""
        assert board.entry == found[0]
    doubted = "If you fitted 5, both right-hand ones have failed" in console
    assert doubted == (found[0] == "3" and setting == "auto")


@pytest.mark.parametrize("clocks", [float("inf"), 1000], ids=["both lines", "SDA"])
@pytest.mark.parametrize("ms", [0, 700, 1750, 1800, 5000, 9500, 14_000])
def test_a_bus_that_jams_meanwhile_is_named_and_the_pads_are_not(make_board, clocks, ms):
    board = make_board()
    board.ask("selftest")
    board.wait(ms)
    board.pico.i2c.jam(clocks)
    board.wait(110_000)
    console = "\n".join(board.pico.console)
    assert console.count("FAULT the I2C bus is held low") == 1
    assert "bridge" not in console
    assert "selftest: FAIL" in console


def test_a_display_that_drops_out_after_its_turn_fails_the_test(make_board):
    board = make_board(boot=False)
    console = follow(board, watch=lambda: board.rows == ("KEY", "5") and board.unplug("entry"))
    assert "FAULT display 0x74" in console
    assert console.endswith("FAIL")


def test_a_cut_wire_is_named(make_board):
    console = follow(make_board(keypad=(6, None, 8, 9, *COLUMNS), boot=False), hold="1")
    assert "dead, or pressed out of turn: 4 5 6 PAGE" in console
    assert "no key reached GP7" in console


def test_a_stuck_key_is_named(make_board):
    board = make_board(boot=False)
    board.keypad.stick("5")
    console = follow(board, hold="5")
    assert "key 5 is stuck, or GP7 and GP11 are shorted" in console
    assert console.count("FAULT") == 1


@pytest.mark.parametrize("pin", [6, 9, 10, 13])
def test_a_line_bridged_to_ground_starts_the_test_and_is_named(make_board, pin):
    board = make_board(boot=False)
    board.pico.gpio.outside[pin] = lambda: False
    board.boot()
    board.wait(30_000)
    faults = [line for line in board.pico.console if "FAULT" in line]
    assert faults == [f"selftest: FAULT GP{pin} is shorted to ground; mend that and test again"]
    assert board.rows[0] == "FAIL"


def test_an_absent_keypad_is_named(make_board):
    board = make_board()
    board.ask("selftest")
    board.wait(100_000)
    assert "check that the keypad is plugged in" in "".join(board.pico.console)


def test_any_order_of_the_eight_pins_is_found_and_one_slip_is_named():
    rng = Random(5)
    for _ in range(300):
        order = rng.sample(ROWS + COLUMNS, 8)
        pairs = [tuple(sorted((row, column))) for row in order[:4] for column in order[4:]]
        assert diagnose(pairs, ROWS + COLUMNS) == ([], tuple(order))
        slip = rng.randrange(16)
        pairs[slip] = rng.choice([None, pairs[slip - 1]])
        (fault,), found = diagnose(pairs, ROWS + COLUMNS)
        assert fault.endswith(": " + KEYS[slip])
        assert not found


@pytest.mark.parametrize(
    "pairs",
    [[(6, 10)] * 16, [*[(row, column) for row in ROWS for column in COLUMNS][1:], None]],
    ids=["one key sixteen times", "the first key left out"],
)
def test_keys_pressed_out_of_turn_give_no_order(pairs):
    faults, order = diagnose(pairs, ROWS + COLUMNS)
    assert faults
    assert not order


def test_a_computer_mounting_the_drive_does_not_end_it(make_board):
    board = make_board(boot=False)

    def touch(line=""):
        board.pico.save(".fseventsd", b"")

    board.pico.on_console = touch  # Its first line comes before the loop has begun.
    assert follow(board, watch=touch).endswith("PASS")
