"""The scenarios beside this file on the compact build, and on boards with something wrong."""

from pathlib import Path

import pytest

from levmod_device.link import ports
from levmod_device.scenarios import runner, scenario
from levmod_sim.target import SimulatedTarget

FILES = sorted(Path(__file__).parent.glob("*.txt"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_on_the_compact_build(levmod, path):
    """The plug-in plays each on the full build, unless it needs the other."""
    status, out, err = levmod("run", path, "--build", "compact")
    expected = "skipped" if "needs:full" in path.read_text() else "passed"
    assert (status, out.split()[0]) == (0, expected), err


def test_over_the_serial_link_the_owners_settings_are_not_felt(levmod, serve, tmp_path):
    """A serial link plays in real time, so a few scenarios stand for all."""
    sample = [path for path in FILES if path.stem in ("screens-compact", "solve", "unplug")]
    (tmp_path / "settings.toml").write_text("GAME = verbal\nSTRIKE_LIMIT = 1\nSHOW_CLOCK = true\n")
    with serve("--settings", tmp_path / "settings.toml") as device:
        status, out, err = levmod("run", *sample, "--port", device)
    assert (status, out.split()[::2]) == (0, ["skipped", "passed", "skipped"]), err
    assert "only the self-test checks the keypad" in err


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"addresses": {"top right": 0x70}}, "display 0x71 (top right) does not answer"),
        ({"addresses": {"entry": 0x70}}, "bridge A2"),
        ({"keypad": range(13, 5, -1)}, "the keypad read 1 as DEL"),
        ({"keypad": (6, 7, 8, None, 10, 11, 12, 13)}, "the keypad read START as nothing"),
    ],
)
def test_a_miswired_board_fails_with_the_fault_named(make_board, mistake, named):
    steps = scenario.parse((Path(__file__).parent / "solve.txt").read_text())
    outcome = runner.play(steps, SimulatedTarget(make_board(**mistake)))
    assert outcome.result == "failed"
    assert named in outcome.message


def test_a_missing_display_fails_over_the_link_too(levmod, serve, tmp_path):
    (tmp_path / "settings.toml").write_text("BUILD = full")
    with serve(
        "--build", "compact", "--settings", tmp_path / "settings.toml", "--tcp", 0
    ) as device:
        status, _, err = levmod("run", FILES[0], "--port", device)
    assert status == 1
    assert "display 0x71 (top right) does not answer" in err


def test_a_round_in_play_is_left_alone(levmod, serve):
    with serve("--tcp", 0) as device:
        with ports.connect(device) as link:
            link.ask("start")
        status, _, err = levmod("run", "--keys", "1", "--port", device)
        with ports.connect(device) as link:
            assert link.ask("status")["state"] == "playing"
    assert (status, err.count("\n")) == (1, 1)
    assert "a round is in play" in err


def test_a_port_that_is_not_there_is_a_device_failure(levmod, tmp_path):
    status, _, err = levmod("run", "--keys", "START", "--port", tmp_path / "ttyACM9")
    assert (status, err.count("\n")) == (1, 1)
    assert "cannot open" in err
