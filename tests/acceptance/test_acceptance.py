"""The scenarios beside this file. `pytest --port DEVICE` plays them on a real board."""

import json
from pathlib import Path

import pytest

from levmod_device.link import ports
from levmod_device.scenarios import runner, scenario
from levmod_sim.target import SimulatedTarget

FILES = sorted(Path(__file__).parent.glob("*.txt"))
EACH = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def suits(path, build):
    return "needs:" not in path.read_text() or f"needs:{build}" in path.read_text()


@pytest.fixture(scope="module")
def serial_board(request, serve, tmp_path_factory):
    if device := request.config.getoption("--port"):
        yield device
    else:  # One whose owner has settings of their own, which the scenarios must not feel.
        settings = tmp_path_factory.mktemp("owner") / "settings.toml"
        settings.write_text("GAME = verbal\nSTRIKE_LIMIT = 1\nSHOW_CLOCK = true\n")
        with serve("--settings", settings) as device:
            yield device


@EACH
@pytest.mark.parametrize("build", ["full", "compact"])
def test_on_the_simulator(levmod, path, build):
    status, out, err = levmod("run", path, "--build", build)
    expected = "passed" if suits(path, build) else "skipped"
    assert (status, out.split()[0]) == (0, expected), err


def pytest_generate_tests(metafunc):
    """A serial link plays in real time, so with no real board a few scenarios stand for all."""
    if "linked_path" in metafunc.fixturenames:
        sample = [path for path in FILES if path.stem in ("screens-compact", "solve", "unplug")]
        paths = FILES if metafunc.config.getoption("--port") else sample
        metafunc.parametrize("linked_path", paths, ids=lambda path: path.stem)


def test_over_the_serial_link(request, levmod, serial_board, linked_path):
    status, out, err = levmod("run", linked_path, "--port", serial_board, "--json")
    assert status == 0, err
    seen = json.loads(out)
    if request.config.getoption("--port") and seen["result"] == "skipped":
        pytest.skip(seen["message"])
    playable = linked_path.stem != "unplug" and suits(linked_path, "full")
    assert seen["result"] == ("passed" if playable else "skipped")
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
