"""Written as a user would write them. `pytest --port DEVICE` plays them on a real board."""

import pytest

pytestmark = pytest.mark.levmod(WORDS="FLAW LAWN", EDGEWORK="3B // KT4NE8")


def test_a_strike_and_then_a_solve(module):
    module.press("START", 5, "SUB")
    assert (module.top, module.bottom, module.entry) == ("FLAW", "LAWN", "")
    assert (module.strikes, module.state, module.game) == (1, "playing", "levenshtein")
    module.answer()
    assert (module.state, module.entry, module.led, module.fault) == ("solved", "6", "green", "")


@pytest.mark.levmod(GAME="mixed", PUZZLES=2, WORDS="")
def test_a_bomb_of_both_games(module):
    module.press("START")
    module.answer()
    assert (module.puzzle, module.game) == (2, "verbal")
    module.answer()
    module.expect(state="solved", strikes=0)


def test_an_operator_stops_the_clock_and_lets_it_run_out(module):
    assert module.time is None
    module.press("START")
    module.send("pause")
    module.send("time 1")
    module.wait(1500)
    assert (module.paused, module.time) == (True, 1)
    module.send("resume")
    module.until(state="exploded")
    assert module.send("puzzle")["cause"] == "time"


def test_a_held_key_gives_up(module):
    module.set(TIME_LIMIT=100)
    module.press("START")
    module.expect(time=range(80, 101))
    module.down("START")
    module.until(state="ready")
    module.up("START")
    module.hold("CLR", 1300)
    assert module.entry == ""


def test_the_piezo_tells_how_it_went(module):
    for keys, tune in {"START": "deal", "SUB": "strike", "6 SUB": "solve"}.items():
        module.play(keys)
        assert module.tune == tune


def test_a_display_comes_back_from_a_loose_plug_and_a_dip(module):
    module.press("START", 6)
    module.unplug(0x74)
    module.play("until:fault~*0x74*")
    module.plug(0x74)
    module.until(entry=6, fault="")
    module.dip(0x74)
    assert module.entry == ""
    module.until(entry=6)


def test_a_round_outlasts_a_jammed_bus(module):
    module.press("START")
    module.jam()
    module.play("until:fault~*I2C*")
    module.unjam()
    module.until(9000, fault="")
    module.answer()
    assert (module.state, module.strikes) == ("solved", 0)


def test_a_power_cut_ends_the_round_and_a_stuck_key_starts_the_selftest(module):
    module.press("START")
    module.power("off")
    assert (module.state, module.top) == ("off", "")
    module.power("on")
    assert module.state == "ready"
    module.stick(5)
    module.power("dip")
    module.unstick(5)
    assert module.state == "selftest"


@pytest.mark.levmod(LINK="wires")
def test_a_bigger_bomb_hears_of_it_over_the_wires(module):
    module.arm()
    module.press("SUB")
    module.answer()
    assert (module.pulses, module.solved) == (1, True)
    module.disarm()
    assert not module.solved


@pytest.mark.levmod(REWARD="4711", LOCKOUT=2)
def test_a_room_locks_its_keypad_and_then_opens_its_relay(module):
    module.press("START", "SUB")
    assert module.lockout in (1, 2)
    with pytest.raises(AssertionError, match="the keypad is locked"):
        module.answer()
    module.until(lockout=0)
    assert not module.solved
    module.answer()
    assert (module.top, module.solved) == ("4711", True)


@pytest.mark.levmod(BUILD="compact", parts={"DIGIT_ORDER": "CDAB"})
def test_displays_that_the_firmware_was_not_told_of_garble_the_words(module):
    module.needs("compact")
    module.press("START")
    assert (module.top, module.bottom) == ("AWFL", "WNLA")
