"""The page against the desktop: the same display RAM, deals and debriefs."""

import json
from pathlib import Path
from random import Random

import pytest
from in_site import KEYBOARD

from levmod import pins
from levmod.core.games import GAME_NAMES
from levmod.core.puzzle import GRADES
from levmod_device import segments
from levmod_device.drive import Drive
from levmod_device.scenarios import TAP_MS, runner, scenario
from levmod_sim.board import Board
from levmod_sim.target import SimulatedTarget
from levmod_tools.games.debrief import illustrated

SCENARIOS = {
    path.stem: scenario.parse(path.read_text())
    for path in sorted((Path(__file__).parents[2] / "acceptance").glob("*.txt"))
}


class OnDesktop(SimulatedTarget):
    """The target of `levmod run`. It keeps the chips' RAM whenever a scenario looks."""

    def __init__(self, board):
        super().__init__(board)
        self.chips, self.ram = board.chips, []

    def displays(self):
        self.ram.append({role: chip.ram.hex() for role, chip in self.chips.items()})
        return super().displays()


class InPage:
    """Keys come from the keyboard, and time from the browser's clock."""

    def __init__(self, page, build):
        self.page = self.client = page
        self.build, self.ram = build, []

    def hold(self, key, ms):
        self.page.tab.keyboard.press("Control")  # So that no SUB is taken for a doubled press.
        self.page.tab.keyboard.down(KEYBOARD.get(key, key))
        self.wait(ms)
        self.page.tab.keyboard.up(KEYBOARD.get(key, key))
        self.wait(TAP_MS)

    def wait(self, ms):
        self.page.tab.clock.run_for(ms)

    def status(self):
        return self.page.ask("status")

    def wires(self):
        return None

    def displays(self):
        """At rest the page steps ten times a second. This event brings it up to the instant."""
        self.page.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        chips = "{role: chip.ram.hex() for role, chip in module.board.chips.items()}"
        self.ram.append(ram := self.page.python(chips))
        return segments.read(segments.from_ram({role: bytes.fromhex(ram[role]) for role in ram}))


@pytest.mark.parametrize("build", pins.BUILDS)
def test_each_scenario_leaves_the_same_display_ram(visit, build):
    page = visit(frozen=True).defuse()
    passed = 0
    for name, steps in SCENARIOS.items():
        if any(step.verb == "unplug" for step in steps):
            continue
        page.python(f"module.power_on([['SEED', '1'], ['BUILD', '{build}']])")
        in_page = InPage(page, build)
        with Board(Drive.with_settings(None, {"SEED": "1"}), build) as board:
            on_desktop = OnDesktop(board)
            expected = runner.play(steps, on_desktop)
        assert runner.play(steps, in_page) == expected, name
        assert in_page.ram == on_desktop.ram, name
        passed += expected.result == "passed"
    assert passed >= 5


@pytest.mark.parametrize("game", GAME_NAMES)
def test_100_seeds_deal_the_same_rounds(visit, levmod, game):
    first = 2**32 - 50  # Past MicroPython's small integers, and round to 0.
    lines = levmod("deal", "--game", game, "--seed", first, "--count", 100, "--json")[1]
    page = visit(f"game={game}&seed={first}&strike_limit=1").defuse()
    commands = ("start", "press SUB", "puzzle")
    told = page.python(f"[[module.client.ask(c) for c in {commands}][-1] for _ in range(100)]")
    for dealt, puzzle in zip(map(json.loads, lines.splitlines()), told, strict=True):
        dealt["words"] = " ".join(dealt["words"])
        dealt["answer"] = dealt.pop("answers", [dealt["answer"]])[0]  # It ended at its first stage.
        assert {key: str(value) for key, value in dealt.items()}.items() <= puzzle.items()


def test_debriefs_are_the_desktops(visit, levmod):
    page, rng = visit().defuse(), Random(1)
    page.tab.evaluate("levmod.python.runPython('from levmod_web.one_file.runtime import errands')")
    for game in GAME_NAMES:
        for grade in GRADES:
            flags = ("--game", game, "--difficulty", grade, "--seed", 1, "--count", 5, "--json")
            for dealt in map(json.loads, levmod("deal", *flags)[1].splitlines()):
                wrong = ["-", *(str(number) for number in rng.sample(range(100), 60))]
                puzzle = (game, dealt["words"], dealt["edgework"], dealt.get("ask", ""), wrong)
                assert page.python(f"errands.illustrated(*{puzzle})") == illustrated(*puzzle)
