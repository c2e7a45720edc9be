from itertools import groupby
from random import Random

import pytest

from levmod import pins
from levmod_device import image

INTACT = {"top": "SITTING", "bottom": "KITTEN", "entry": "1"}


def amber_blinks(board, ms):
    colours = []
    for _ in range(ms // 50):
        board.clock.disturb()
        board.wait(50)
        colours.append(board.led())
    return sum(colour == "amber" for colour, _ in groupby(colours))


@pytest.mark.parametrize("at_boot", [True, False])
@pytest.mark.parametrize(
    ("build", "role"), [(build, role) for build in pins.BUILDS for role in pins.BUILDS[build]]
)
def test_a_missing_display_is_named_everywhere_and_forgiven(kitten, build, role, at_boot):
    board = kitten(build=build, boot=not at_boot)
    if not at_boot:
        board.tap("START 1")
    board.unplug(role)
    board.boot() if at_boot else board.wait(800)
    address = 0x70 + pins.DISPLAYS.index(role)
    assert f"{address:x}" in "".join(board.rows)
    assert f"display {address:#x}" in board.pico.console[-1]
    if at_boot:
        assert amber_blinks(board, 3500) == address - 0x70 + 1
        board.tap("START 1")
    board.plug(role)
    board.wait(1000)
    halves = {"top": "SITT.", "bottom": "KITT."} if build == "compact" else {}
    assert (board.read(), board.led()) == (INTACT | halves, "off")


def test_the_round_can_be_read_and_won_while_the_entry_display_is_out(kitten):
    board = kitten()
    board.tap("START")
    board.unplug(pins.ENTRY)
    board.wait(3000)
    assert board.rows == ("SITTING", "KITTEN")
    board.tap("1 8 SUB")
    assert board.state == "solved"


@pytest.mark.soak
def test_a_dip_is_mended_within_a_second_whenever_it_comes(kitten, soak):
    board, rng = kitten(), Random(4)
    board.tap("START 1")
    for _ in range(soak(15, 60)):
        board.wait(rng.uniform(0, 600))
        for role in rng.sample(pins.DISPLAYS, rng.randint(1, 5)):
            board.dip(role)
        board.wait(1000)
        assert board.read() == INTACT
        assert {chip.duty for chip in board.chips.values()} == {8}


def test_no_pull_ups_at_boot(kitten):
    board = kitten(boot=False)
    board.pico.i2c.pull_ups = False
    board.boot()
    assert "no pull-ups" in board.pico.console[-1]
    assert amber_blinks(board, 3900) == 8
    board.tap("START 1")
    board.pico.i2c.pull_ups = True
    board.wait(1000)
    assert (board.read(), board.pico.i2c.stalls) == (INTACT, 0)


@pytest.mark.parametrize("fault", ["jammed", "no pull-ups"])
def test_a_bus_that_sticks_between_two_transfers_misses_no_key(kitten, fault):
    board = kitten()
    bus = board.pico.i2c
    board.tap("START")
    bus.listeners.append(
        lambda _: bus.jam() if fault == "jammed" else setattr(bus, "pull_ups", False)
    )
    board.tap("1 8 SUB")
    assert "held low" in board.ask("status")["fault"]
    assert (board.state, board.strikes, bus.stalls) == ("solved", 0, 0)


def test_a_bus_that_sticks_in_mid_transfer_costs_one_stall(kitten):
    board = kitten()
    board.tap("START")
    sent = board.pico.i2c.byte_count
    while board.pico.i2c.byte_count == sent:
        board.wait(0.1)
    board.pico.i2c.jam()
    board.wait(20_000)
    board.tap("1")
    assert "held low" in board.ask("status")["fault"]
    board.pico.i2c.jam(0)
    board.wait(1000)
    assert (board.read(), board.pico.i2c.stalls, board.pico.runs) == (INTACT, 1, 1)
    assert board.ask("status")["time"] == "279"


def test_a_chip_stuck_in_mid_byte_is_clocked_free(kitten):
    board = kitten()
    board.tap("START 1")
    board.pico.i2c.jam(clocks=8)
    board.wait(2000)
    assert (board.read(), board.ask("status")["fault"]) == (INTACT, "")


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
def test_faults_in_mid_round_lose_no_digit_and_strike_nothing(kitten, soak, seed):
    """1,000 faults in a soak, each landing at a random moment of a key press."""
    board, rng = kitten(TIME_LIMIT=0, seed=seed), Random(seed)
    bus, usb = board.pico.i2c, board.pico.usb
    faults = [
        lambda: board.unplug(rng.choice(pins.DISPLAYS)),
        lambda: [board.unplug(role) for role in pins.DISPLAYS],
        lambda: board.dip(rng.choice(pins.DISPLAYS)),
        lambda: bus.jam(rng.choice([rng.randint(1, 9), float("inf")])),
        lambda: setattr(bus, "pull_ups", False),
        lambda: usb.host_write(rng.randbytes(rng.randrange(600)) + b"\n"),
        lambda: board.pico.save(".Trashes", b""),
    ]
    board.tap("START")
    board.ask("hello")
    for _ in range(soak(12, 250)):
        first, second = rng.sample("123456789", 2)
        board.tap("CLR " + first)
        board.keypad.press(second)
        board.wait(rng.uniform(0, 12))
        rng.choice(faults)()
        stalls = bus.stalls
        board.wait(150)
        board.wait(1000 * (bus.stalls - stalls))  # The key is held until a stall is over.
        board.keypad.release(second)
        bus.jam(0)
        bus.pull_ups = True
        for role in pins.DISPLAYS:
            board.plug(role)
        board.wait(1000)
        usb.host_read()
        assert board.read() == INTACT | {"entry": first + second}
    assert (board.state, board.strikes, board.pico.runs) == ("playing", 0, 1)


def test_the_watchdog_restarts_a_hung_loop_and_says_so(kitten):
    board = kitten()
    for runs in (2, 3):
        board.tap("START")
        board.hang()
        board.wait(5000)
        assert (board.pico.runs, board.rows[0], board.led()) == (runs, "WATCHDOG", "amber")
        board.tap("5")
        assert board.rows == ("LEVENSHT", "PRESS *")


def test_a_hang_that_comes_straight_back_is_not_a_reboot_loop(kitten):
    board = kitten()
    for _ in range(2):
        board.hang()
        board.wait(30_000)
    assert (board.pico.runs, board.rows[0]) == (2, "WATCHDOG")


def test_a_crash_stops_with_a_message_and_a_save_restarts(kitten):
    name = "lib/levmod/core/entry.py"
    good = image.files()[name]
    board = kitten(files={name: good.replace(b"self.text += digit", b"1 / 0")})
    board.tap("START 1")
    board.wait(30_000)
    assert (board.rows, board.pico.runs) == (("CRASH", "REPLUG"), 1)
    assert "ZeroDivisionError" in board.pico.console[-1]
    board.pico.save(name, good)
    board.wait(2000)
    assert board.state == "ready"


def test_a_save_reloads_between_rounds_and_waits_during_one(kitten):
    board = kitten()
    board.tap("START 1")
    board.pico.save("settings.toml", b'WORDS = "FIRST SAVE"')
    board.wait(3000)
    assert (board.read(), board.pico.runs) == (INTACT, 1)
    board.tap("8 SUB START")
    board.wait(1000)
    board.tap("START")
    assert board.rows == ("FIRST", "SAVE")
    board.hold("START", 2100)
    board.pico.save("settings.toml", b'GAME = "verbal"')
    board.wait(1500)
    assert board.rows == ("VERBAL", "PRESS *")


def test_reloading_is_back_on_after_a_restart_in_mid_round(kitten):
    board = kitten()
    board.tap("START")
    board.pico.runtime.autoreload = True  # As good as Ctrl-C and Ctrl-D on the console.
    board.pico.save("notes.txt", b"")
    board.pico.runtime.autoreload = False
    board.wait(2000)
    board.pico.save("settings.toml", b'GAME = "verbal"')
    board.wait(2000)
    assert (board.rows[0], board.pico.runs) == ("VERBAL", 3)
