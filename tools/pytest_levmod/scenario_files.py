"""Each scenario file is one test."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_device.scenarios import runner, scenario
from levmod_tools import rigs
from pytest_levmod import bench


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            steps = scenario.read_file(self.path)
        except Problem as problem:
            raise self.CollectError(str(problem)) from None
        yield Scenario.from_parent(self, name=self.path.stem, steps=steps)


class Scenario(pytest.Item):
    def __init__(self, *, steps: list[scenario.Step], **node: Any) -> None:
        super().__init__(**node)
        self.add_marker("levmod")
        self._steps = steps
        self._stack = ExitStack()

    def setup(self) -> None:
        setup = scenario.header(self._steps)
        needed = next((step.name for step in self._steps if step.verb == "needs"), None)
        self._target = self._stack.enter_context(bench.set_up(self, setup, needed))

    def runtest(self) -> None:
        try:
            with rigs.naming_harm():
                outcome = runner.play(self._steps, self._target, rigs.solve)
        except DeviceError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if outcome.result == "skipped":
            pytest.skip(f"{self.path.name}: {outcome.message}")
        if outcome.result == "failed":
            pytest.fail(outcome.message, pytrace=False)

    def teardown(self) -> None:
        self._stack.close()

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"scenario {self.name}"
