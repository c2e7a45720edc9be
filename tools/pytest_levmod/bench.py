"""Sets a module up for one test, and reports on it if the test fails."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from copy import copy
from typing import Any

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
        starting: AbstractContextManager[Target] = rig.target(setup)
        try:
            target = stack.enter_context(starting)
        except Unsupported as reason:
            raise pytest.skip.Exception(f"{item.name}: {reason}") from None
        except (Problem, DeviceError) as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        reporter = _Reporter(stack.enter_context(Evidence(target)))
        item.config.pluginmanager.register(reporter)
        stack.callback(item.config.pluginmanager.unregister, reporter)
        yield target


class _Reporter:
    """A plug-in for as long as a module is set up."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence

    @pytest.hookimpl(hookwrapper=True)  # The newer kind of wrapper would stop Debian 12's pytest.
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        report: pytest.TestReport = (yield).get_result()
        if report.failed:
            sections = self._evidence.sections(item).items()
            report.sections += [(f"levmod {title}", text) for title, text in sections]
