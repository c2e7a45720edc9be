"""Turns the --levmod options into the rig that the whole session plays on."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from levmod import pins
from levmod.core.problem import Problem
from levmod.core.text import read_choice
from levmod_device import parts
from levmod_device.errors import DeviceError
from levmod_device.link import ports
from levmod_tools.rigs import Rig, SerialRig, SimulatedRig

_RIG = pytest.StashKey[Rig]()
_FOR_THE_SIMULATOR = ("emulate", "drive", "settings", "parts", "build")


def rig(config: pytest.Config) -> Rig:
    """If there can be none, the session ends with the cause, since every test would repeat it."""
    if _RIG not in config.stash:
        try:
            config.stash[_RIG] = (_serial if config.getoption("levmod_port") else _simulated)(
                config
            )
        except (Problem, DeviceError) as error:
            pytest.exit(f"levmod: {error}", pytest.ExitCode.USAGE_ERROR)
        except OSError as error:
            pytest.exit(f"levmod: {error.filename}: {error.strerror}", pytest.ExitCode.USAGE_ERROR)
    return config.stash[_RIG]


def _serial(config: pytest.Config) -> SerialRig:
    for name in _FOR_THE_SIMULATOR:
        if config.getoption(f"levmod_{name}"):
            raise Problem(f"--levmod-{name} is for the simulator, and cannot be used with a port")
    stack = ExitStack()
    config.add_cleanup(stack.close)
    link = stack.enter_context(ports.connect(config.getoption("levmod_port")))
    link.require_no_round()
    return SerialRig(link, keep_settings=config.getoption("levmod_keep_settings"))


def _simulated(config: pytest.Config) -> SimulatedRig:
    def path(name: str) -> Path | None:
        text = config.getoption(f"levmod_{name}")
        return Path(config.invocation_params.dir, text) if text else None  # A test may chdir.

    if config.getoption("levmod_keep_settings"):
        raise Problem("--levmod-keep-settings needs --levmod-port")
    build, parts_file = config.getoption("levmod_build"), path("parts")
    simulated = SimulatedRig(
        settings=path("settings"),
        folder=path("drive"),
        parts=parts.read_file(parts_file) if parts_file else None,
        build=read_choice(build, tuple(pins.BUILDS)) if build else None,
        emulate=path("emulate"),
    )
    simulated.vet()
    return simulated
