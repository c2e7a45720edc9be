"""Sets a module up for one test, and reports on it if the test fails."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import copy

import pytest

from levmod.core.problem import Problem
from levmod_device import parts
from levmod_device.errors import DeviceError
from levmod_device.scenarios.setup import Setup, read_setting
from levmod_device.scenarios.targets import Target, Unsupported
from levmod_tools.rigs import SimulatedRig
from pytest_levmod import options
from pytest_levmod.evidence import Evidence


def marked_setup(item: pytest.Item) -> Setup:
    """A mark on the test goes over one on its class, and that over its file's."""
    settings: dict[str, str] = {}
    wiring: dict[str, str] = {}
    try:
        for mark in reversed(list(item.iter_markers("levmod"))):
            given = dict(mark.kwargs)
            marked_parts = given.pop("parts", {})
            if mark.args or not isinstance(marked_parts, dict):
                raise Problem(
                    'write it as levmod(WORDS="FLAW LAWN", parts={"DIGIT_ORDER": "CDAB"})'
                )
            wiring |= {key.upper(): str(value) for key, value in marked_parts.items()}
            settings |= dict(read_setting(key, str(value)) for key, value in given.items())
        parts.wiring(wiring)
    except Problem as problem:
        raise pytest.fail.Exception(f"the levmod mark: {problem}", pytrace=False) from None
    return Setup(settings, wiring)


@contextmanager
def set_up(item: pytest.Item, setup: Setup, build: str | None = None) -> Iterator[Target]:
    """The simulator has this `build` unless an option chooses one."""
    rig = options.rig(item.config)
    if isinstance(rig, SimulatedRig):
        rig = copy(rig)
        rig.build = rig.build or build
    with ExitStack() as stack:
        try:
            target = stack.enter_context(rig.target(setup))
        except Unsupported as reason:
            raise pytest.skip.Exception(f"{item.name}: {reason}") from None
        except (Problem, DeviceError) as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        evidence = Evidence(target)
        item.config.pluginmanager.register(evidence)
        stack.callback(item.config.pluginmanager.unregister, evidence)
        yield target
