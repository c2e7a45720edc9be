"""Modules in a simulated bomb: a full casing, a hostile bus, and faults in the wiring."""

from random import Random

import can
import pytest
from can_rig import FROM_US, SETTINGS, TO_US
from trial_bomb import TrialBomb, can_chip_unplugged

from levmod_device.errors import DeviceError
from levmod_sim.bombs.can_controller import link


def fault(board):
    return board.ask("status")["fault"]


@pytest.mark.soak
def test_many_modules_miss_no_ping(make_board, soak):
    serials = soak([1, 64, 512, 1023], [1, 2, 3, 4, 5, 63, 64, 511, 512, 1022, 1023])
    boards = [make_board(**SETTINGS, CAN_SERIAL=n, CAN_CRYSTAL=8 << n % 2, seed=n) for n in serials]
    with TrialBomb(boards) as bomb:
        bomb.play()
        assert [slot.address for slot in bomb.slots] == [64 << 16 | n << 6 for n in serials]
        bomb.wait(5000)
        boards[3].tap("SUB")
        for key in ("6", "SUB"):  # All at once.
            for board in boards:
                board.keypad.press(key)
            bomb.wait(60)
            for board in boards:
                board.keypad.release(key)
            bomb.wait(60)
        bomb.wait(2500)
        assert (bomb.phase, bomb.strikes) == (link.DEFUSED, 1)
        for board, slot in zip(boards, bomb.slots, strict=True):
            assert slot.pinged_at is None or bomb.ms - slot.pinged_at < 20
            assert len(bomb.ping_times[slot.address]) >= 6
            assert max(bomb.ping_times[slot.address]) < 50
            assert bomb.errors[slot.address] == []
            assert (board.can.chip.overflows, board.led()) == (0, "green")


def test_the_last_strike_explodes_every_module(make_board):
    boards = [make_board(**SETTINGS, CAN_SERIAL=n) for n in (1, 2)]
    with TrialBomb(boards) as bomb:
        bomb.play()
        boards[0].tap("SUB SUB")
        assert boards[1].strikes == 2
        boards[1].tap("SUB")
        assert [board.state for board in boards] == ["exploded"] * 2
        bomb.play()
        assert [(board.state, board.strikes) for board in boards] == [("playing", 0)] * 2


def rubbish(rng, tag):
    """Anything but a well-formed order to this module from its own controller."""
    while True:
        address = rng.choice([0, TO_US, TO_US, TO_US, FROM_US + 0x40, rng.getrandbits(23) << 6])
        kind = rng.choice([0x00, 0x03, 0x14, 0x15, 0x30, 0x30, 0x31, rng.getrandbits(6)])
        data = rng.randbytes(rng.choice([0, 8, rng.randrange(9)]))
        if len(data) == 8 and rng.random() < 0.5:
            data = data[:2] + bytes([rng.randrange(5)]) + data[3:]  # A real phase or piece.
        elif 2 < len(data) < 8:
            data = tag + data[2:]
        extended, remote = rng.random() < 0.9, rng.random() < 0.05
        order = kind == 0 or (address == 0 and 0x10 <= kind <= 0x13)
        if order and address in (0, TO_US) and extended and not (remote or data):
            continue
        if len(data) == 8 and data[:2] == tag:
            continue
        number = (address | kind) & (0x1FFFFFFF if extended else 0x7FF)
        return can.Message(
            arbitration_id=number, data=data, is_extended_id=extended, is_remote_frame=remote
        )


@pytest.mark.soak
def test_thousands_of_bad_frames_change_nothing(make_board, soak):
    rng, tenth = Random(7), soak(200, 1000)
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:

        def flood(count, gap_ms):
            tag = bomb.slots[0].game.tag.to_bytes(2, "little") if bomb.slots else b"\0\0"
            for _ in range(count):
                bomb.bus.send(rubbish(rng, tag))
                bomb.wait(gap_ms)
            bomb.wait(1000)
            assert board.pico.crash is None

        flood(tenth, 2)
        assert bomb.log == []
        bomb.detect()
        flood(2 * tenth, 2)
        bomb.launch()
        flood(2 * tenth, 2)
        assert board.state == "ready"
        bomb.start_timer()
        bomb.wait(1000)
        board.tap("6")
        flood(4 * tenth, 2)
        flood(tenth, 0)  # As fast as the wire goes.
        assert (board.state, board.strikes, board.entry) == ("playing", 0, "6")
        assert (bomb.strikes, bomb.slots[0].game.solved) == (0, False)
        assert board.can.byte_count > 5 * tenth * 16  # Most were let in, and read.
        board.tap("SUB")
        assert bomb.phase == link.DEFUSED


@pytest.mark.soak(seeds=(2, 6))
def test_each_strike_and_solve_counts_once_on_a_bad_bus(make_board, seed):
    """Frames are lost, repeated and held back, some of them into later rounds."""
    rng = Random(seed)

    def meddle(message):
        kind = message.arbitration_id & 0x3F
        if kind in (0x00, 0x01):
            return [0]  # ktane-hw has no remedy for losing these.
        # Its broadcasts name no round, so they cannot be told from the next game's.
        longest = 400 if kind < 0x30 else rng.choice([0, 0, 0, 30, 400, 12_000])
        return [rng.uniform(0, longest) for _ in range(rng.choice([0, 1, 1, 2, 3]))]

    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.meddle, bomb.strike_limit = meddle, 99

        def until(done):
            deadline = bomb.ms + 20_000
            while not done():
                assert bomb.ms < deadline
                bomb.wait(50)

        for batteries in (2, 3, 1):
            bomb.edgework.batteries = lambda batteries=batteries: batteries
            bomb.play()
            until(lambda: board.state == "playing")
            mistakes = rng.randrange(5)
            board.tap("SUB " * mistakes)
            assert bomb.strikes <= mistakes
            assert not bomb.slots[0].game.solved
            board.tap(f"{3 * batteries} SUB")
            until(lambda: bomb.phase == link.DEFUSED)
            bomb.wait(500)
            assert (bomb.strikes, board.state) == (mistakes, "solved")


def test_a_whole_past_game_replayed_into_the_next_changes_nothing(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.play()
        board.tap("SUB SUB 6 SUB")
        past = [message for message in bomb.log if message.arbitration_id & 0x3F >= 0x30]
        bomb.edgework.batteries = lambda: 3
        for step in (bomb.detect, bomb.launch, bomb.start_timer):
            step()
            for message in past:
                bomb.send(message.arbitration_id, message.data)
                bomb.wait(10)
        assert (bomb.strikes, bomb.phase, board.strikes) == (0, link.RUNNING, 0)
        board.tap("9 SUB")
        assert (bomb.strikes, bomb.phase) == (0, link.DEFUSED)


def test_a_silent_controller_shows_and_play_goes_on(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.play()
        bomb.bridges[0].connected = False
        bomb.wait(2400)
        assert fault(board) == ""
        bomb.wait(700)
        assert board.rows == ("NO", "LINK")
        board.tap("SUB SUB 6 SUB")
        assert (bomb.strikes, board.state) == (0, "solved")
        bomb.bridges[0].connected = True
        bomb.wait(1100)
        assert (bomb.strikes, bomb.phase, fault(board)) == (2, link.DEFUSED, "")


def test_a_solve_held_up_behind_the_last_strike_does_not_count(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.play()
        bomb.bridges[0].connected = False
        board.tap("SUB SUB SUB SUB 6 SUB")
        bomb.bridges[0].connected = True
        bomb.wait(1100)
        assert (bomb.strikes, bomb.phase, bomb.slots[0].game.solved) == (3, link.EXPLODED, False)


def test_a_module_that_boots_too_late_says_so_and_joins_the_next_game(make_board):
    late, prompt = make_board(**SETTINGS, boot=False), make_board(**SETTINGS, CAN_SERIAL=2)
    with TrialBomb([late, prompt]) as bomb:
        bomb.detect()
        late.boot()
        bomb.launch()
        bomb.start_timer()
        bomb.wait(3100)
        assert (len(bomb.slots), late.rows) == (1, ("NO", "LINK"))
        bomb.play()
        assert (len(bomb.slots), late.state, fault(late)) == (2, "playing", "")


def test_a_can_chip_that_loses_power_is_set_up_again(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.play()
        with can_chip_unplugged(board):
            board.tap("SUB")
            bomb.wait(4500)
            assert "silent" in fault(board)
        bomb.wait(2000)
        assert (fault(board), board.state, bomb.strikes) == ("", "playing", 1)
        bomb.powered = False
        bomb.wait(20)
        before = board.can.byte_count
        bomb.bus.send(can.Message(arbitration_id=TO_US + 0x40))
        bomb.wait(20)
        assert board.can.byte_count == before  # Its filters are back too.


@pytest.mark.parametrize(("setting", "fitted"), [(16, 8), (8, 16)])
def test_a_wrong_crystal_fails_and_is_named(make_board, setting, fitted):
    board = make_board(**SETTINGS, CAN_CRYSTAL=setting, crystal=fitted)
    with TrialBomb([board]) as bomb:
        with pytest.raises(DeviceError, match="did not announce"):
            bomb.detect()
        bomb.wait(3200)
        assert fault(board).startswith("CAN_CRYSTAL: ")
        assert board.can.chip.waiting() is None
        board.can.chip.crystal_hz = setting * 1_000_000  # As if the noise had been the cable's.
        bomb.send(0x3F)  # Hearing traffic ends its bus-off.
        bomb.play()
        assert (fault(board), board.state) == ("", "playing")


def test_being_alone_on_the_bus_is_not_blamed_on_the_crystal(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.bridges[0].connected = False
        board.can.enabled = True
        bomb.wait(5000)
        assert fault(board).startswith("the bomb's controller has gone silent")


@pytest.mark.parametrize(
    ("cut", "cause"),
    [("power", "no answer"), (16, "no answer"), (21, "its INT does not reach 'GP21'")],
)
def test_a_miswired_can_chip_is_named_and_keeps_ready_off(make_board, cut, cause):
    board = make_board(**SETTINGS, boot=False)
    if cut == "power":
        with can_chip_unplugged(board):
            board.boot()
    else:
        del board.pico.gpio.outside[cut]
        board.boot()
    assert (board.state, board.rows[0], board.can.ready) == ("error", "CAN CHIP", False)
    assert cause in fault(board)


def test_other_pins(make_board):
    assert fault(make_board(**SETTINGS, PIN_SCK="GP17")).startswith("PIN_SCK: ")
    board = make_board(**SETTINGS, PIN_SCK=2, PIN_MOSI=3, PIN_MISO=0, PIN_CS=17, PIN_READY=26)
    with TrialBomb([board]) as bomb:
        bomb.play()
        assert board.state == "playing"
