from random import Random

import pytest

from levmod import pins

HOUR = 3_600_000


@pytest.mark.soak
def test_hours_of_play_across_a_tick_wrap_end_healthy(make_board, soak):
    length = soak(HOUR // 3, 24 * HOUR)
    board, rng = make_board(SEED=0, boot=False), Random(6)
    board.pico.first_wrap_ms = length // 2
    board.boot()
    settings, lists = board.pico.drive.load()
    seed = 0
    while board.ms < length:
        puzzle, _ = settings.options.deal(seed, lists)
        seed += 1
        board.tap("START")
        dealt = board.ms
        board.dip(rng.choice(pins.DISPLAYS))
        board.wait(rng.uniform(1000, 120_000))
        assert list(board.rows) == puzzle.words
        elapsed = (board.ms - dealt) / 1000
        assert int(board.ask("status")["time"]) == pytest.approx(300 - elapsed, abs=1)
        board.tap("INFO INFO " + "SUB " * rng.randrange(3))
        if rng.random() < 0.8:
            board.tap(" ".join(str(puzzle.answer)) + " SUB")
            assert board.led() == "green"
        else:
            board.wait(300_000)
            assert (board.state, board.entry) == ("exploded", str(puzzle.answer))
    assert (board.pico.runs, board.pico.crash, board.ask("status")["fault"]) == (1, None, "")
    print(f"{seed} rounds in {board.ms / HOUR:.1f} simulated hours")
