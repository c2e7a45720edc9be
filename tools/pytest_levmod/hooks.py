"""What every pytest on the computer loads. The rest is imported only when a test needs it."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pytest_levmod.driver import Module

_OPTIONS = {
    "port": ("DEVICE", "test the board on this serial port, or auto"),
    "emulate": ("UF2", "test on this download of CircuitPython, in an RP2040 emulator"),
    "drive": ("DIR", "boot this CIRCUITPY folder, edits and all"),
    "settings": ("FILE", "give the simulator this settings.toml"),
    "parts": ("FILE", "how the simulated parts are wired"),
    "build": ("BUILD", "the simulated displays: full or compact"),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("levmod", "testing a levmod module (the simulator by default)")
    for name, (metavar, summary) in _OPTIONS.items():
        group.addoption(f"--levmod-{name}", metavar=metavar, help=summary)
    group.addoption(
        "--levmod-keep-settings", action="store_true", help="test a board with its own settings"
    )
    parser.addini("levmod_scenarios", "patterns of scenario files, besides *.levmod", type="args")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "levmod(KEY=value, parts={}): the settings and parts that `module` starts with"
    )
    if config.getoption("levmod_port") and config.getoption("numprocesses", None):
        raise pytest.UsageError("a board takes one test at a time, so leave out -n")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    patterns = parent.config.getini("levmod_scenarios")
    if file_path.suffix.lower() != ".levmod" and not any(map(file_path.match, patterns)):
        return None
    from pytest_levmod.scenario_files import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)


@pytest.fixture
def module(request: pytest.FixtureRequest) -> Iterator["Module"]:
    """A levmod module on its ready screen: simulated, emulated or real."""
    from pytest_levmod import bench, driver

    with bench.set_up(request.node, bench.marked_setup(request.node)) as target:
        yield driver.Module(target)
