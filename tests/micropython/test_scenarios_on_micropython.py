"""The acceptance scenarios, with their keys going through the matrix on MicroPython."""

from pathlib import Path

import pytest
from wasm_board import MISSING, WasmBoard

from levmod import pins
from levmod_device.scenarios import runner, scenario

pytestmark = [pytest.mark.slow, pytest.mark.skipif(bool(MISSING), reason=MISSING)]

TEXTS = {path.stem: path.read_text() for path in Path(__file__).parents[1].glob("acceptance/*.txt")}
CASES = [
    (name, build)
    for name, text in sorted(TEXTS.items())
    for build in pins.BUILDS
    if "unplug:" not in text and ("needs:" not in text or f"needs:{build}" in text)
]


class WasmTarget:
    def __init__(self, board, build):
        self.client, self.build = board.usb, build
        self.hold, self.wait = board.hold, board.wait
        self._board = board

    def wires(self):
        return None

    def status(self):
        return self.client.ask("status")

    def displays(self):
        return dict(zip(("top", "bottom", "entry"), self._board.read(), strict=True))


@pytest.mark.parametrize(("name", "build"), CASES)
def test_a_scenario_passes(name, build):
    with WasmBoard(build, pass_ms=4) as board:
        outcome = runner.play(scenario.parse(TEXTS[name]), WasmTarget(board.boot(), build))
    assert outcome.result == "passed", outcome.message
