"""A module that restarts, at each stage of a game, leaves a bomb that can still be defused."""

import pytest
from can_rig import SETTINGS
from trial_bomb import TrialBomb

from levmod_device.errors import DeviceError
from levmod_device.link.client import Refusal
from levmod_sim.bombs.can_controller import link
from levmod_tools.games.debrief import to_submit

BACK_MS = 1000  # From the first screen to being in the game again.


def lose_power(board):
    board.power_off()
    board.wait(2500)  # Long enough for a ping to time out.
    board.boot()


def hang(board):
    board.hang()
    board.wait(5000)


@pytest.fixture(params=[lose_power, hang])
def restart(request):
    def restart(board):
        runs = board.pico.runs
        request.param(board)
        board.wait(BACK_MS)
        assert board.pico.runs == runs + 1

    return restart


@pytest.fixture
def board(make_board):
    return make_board(**SETTINGS)


@pytest.fixture
def other(make_board):
    return make_board(**SETTINGS, CAN_SERIAL=2)


@pytest.fixture
def bomb(board, other):
    with TrialBomb([board, other]) as bomb:
        yield bomb


def defuse(bomb, *boards, strikes=0):
    for board in boards:
        assert (board.state, board.strikes) == ("playing", strikes)
        assert bomb.phase == link.RUNNING
        board.tap("6 SUB")
    assert (bomb.phase, bomb.strikes) == (link.DEFUSED, strikes)


@pytest.mark.parametrize("stages_before", range(4))
def test_before_detection_loading_or_the_timer_or_in_play(
    bomb, board, other, restart, stages_before
):
    stages = (bomb.detect, bomb.launch, bomb.start_timer)
    for stage in stages[:stages_before]:
        stage()
    restart(board)
    for stage in stages[stages_before:]:
        assert board.state == "ready"  # No words before the timer runs.
        stage()
    bomb.wait(300)
    defuse(bomb, board, other)


def test_with_half_the_edgework(bomb, board, other, restart):
    bomb.detect()
    for slot in bomb.slots:
        slot.game.offer(bomb.edgework)
    while sum(m.arbitration_id == bomb.slots[0].address | link.EDGEWORK for m in bomb.log) < 3:
        bomb.wait(1)
    assert not bomb.slots[0].game.loaded
    restart(board)
    bomb.launch()
    bomb.start_timer()
    defuse(bomb, board, other)


def test_between_its_ready_and_its_turn_the_start_fails_with_the_cause(bomb, board, other):
    def cut_the_other(message):
        if message.arbitration_id & 0x3F == 0x01:
            other.power_off()
        return [0]

    bomb.meddle = cut_the_other
    with pytest.raises(DeviceError, match="did not announce"):
        bomb.detect()


def test_after_its_turn_while_another_slot_is_asked(bomb, board, other):
    def restart_the_first(message):
        if message.arbitration_id & 0x3F == 0x01 and not bomb.slots:
            board.power_off()
            board.power_on()
        return [0]

    bomb.meddle = restart_the_first
    bomb.play()
    defuse(bomb, board, other)


def test_strikes_stand_and_none_counts_twice(bomb, board, other, restart):
    bomb.strike_limit = 9
    bomb.play()
    other.tap("SUB")
    for strikes in (2, 3):
        board.tap("SUB")
        restart(board)
        assert (bomb.strikes, board.strikes) == (strikes, strikes)
        assert abs(int(board.ask("status")["time"]) - bomb.seconds) < 2
    defuse(bomb, board, other, strikes=3)


def test_a_counted_solve_stands(bomb, board, other, restart):
    bomb.play()
    board.tap("SUB 6 SUB")
    restart(board)
    assert (board.state, board.led()) == ("solved", "green")
    bomb.log.clear()
    bomb.wait(2000)
    assert bomb.slots[0].address | 1 << 28 | link.STATUS not in [m.arbitration_id for m in bomb.log]
    defuse(bomb, other, strikes=1)


@pytest.mark.parametrize("reward", ["", "SAFE 4711"])
def test_a_module_that_comes_back_solved_makes_up_no_puzzle(make_board, reward):
    board = make_board(LINK="ktane-hw", REWARD=reward)
    with TrialBomb([board]) as bomb:
        bomb.play()
        board.tap(" ".join(str(*to_submit(board.ask("puzzle")))) + " SUB")
        lose_power(board)
        board.wait(BACK_MS)
        for key in ("INFO", "PAGE", "SUB"):
            board.tap(key)
            assert board.rows == (tuple(reward.split()) or ("LEVENSHT", "DONE"))
        for command, cause in [("puzzle", "no round"), ("selftest", "reset first")]:
            with pytest.raises(Refusal, match=cause):
                board.ask(command)
        assert (board.state, board.led()) == ("solved", "green")


def test_a_solve_that_never_reached_the_bomb_is_played_again(bomb, board, other, restart):
    bomb.play()
    bomb.bridges[0].connected = False
    board.tap("6 SUB")
    board.power_off()
    bomb.bridges[0].connected = True
    board.boot()
    restart(board)
    defuse(bomb, board, other)


@pytest.mark.parametrize(("keys", "state"), [("6 SUB", "solved"), ("SUB SUB", "ready")])
def test_after_the_end_and_then_the_next_game(bomb, board, other, restart, keys, state):
    bomb.play()
    board.tap(keys)
    other.tap(keys)
    assert bomb.phase != link.RUNNING
    restart(board)
    assert board.state == state
    bomb.play()
    defuse(bomb, board, other)
