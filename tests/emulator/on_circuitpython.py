"""What ships, on CircuitPython itself. `make emulate` runs this file, and `make test` does not."""

import os
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import pytest
from setups import EDGEWORK, SETUPS

from levmod.core.keys import KEYS, LEGENDS
from levmod.core.shorthand import read_edgework
from levmod_device.drive import Drive
from levmod_device.scenarios import runner, scenario
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.emulator.board import EmulatedBoard
from levmod_sim.target import SimulatedTarget
from levmod_tools.games.debrief import debrief

LEAST_FREE = 25 * 1024
LEAST_SPARE_CALL_STACK = 150

FOLDER = os.environ.get("CIRCUITPYTHON")
DOWNLOADS = sorted(Path(FOLDER).expanduser().glob("*.uf2")) if FOLDER else []
if not DOWNLOADS:
    pytest.fail("give CIRCUITPYTHON=DIR, a folder of CircuitPython's .uf2 files", pytrace=False)
SCENARIOS = sorted(Path(__file__).parents[1].glob("acceptance/*.txt"))


@pytest.fixture(
    params=DOWNLOADS, ids=lambda path: path.stem.removeprefix("adafruit-circuitpython-")
)
def download(request):
    return request.param


@pytest.fixture(scope="session")
def firmware():
    """None for what `levmod pack` installs now, or the files in the zip that FIRMWARE names."""
    if not os.environ.get("FIRMWARE"):
        return None
    with ZipFile(os.environ["FIRMWARE"]) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


@pytest.fixture
def start(download, firmware):
    """Boots a board. What CircuitPython prints is shown if the test fails."""
    with ExitStack() as stack:

        def boot(drive, build):
            board = EmulatedBoard(download, drive, build, firmware=firmware)
            board.pico.on_console = print
            return stack.enter_context(board)

        yield boot


@pytest.mark.parametrize("build", ["full", "compact"])
def test_scenarios(start, build):
    """The full build plays all that it can, and the compact build the rest."""
    board = start(Drive(), build)
    target = SimulatedTarget(board)
    outcomes = {}
    for path in SCENARIOS:
        text = path.read_text()
        if ("needs:compact" in text) == (build == "compact"):
            target.client.ask("reset defaults")
            board.wait(100)
            outcomes[path.name] = runner.play(scenario.parse(text), target)
    assert outcomes
    assert {name: o.message for name, o in outcomes.items() if o.result != "passed"} == {}


class Player:
    """Plays by the keypad, and follows the game over USB."""

    def __init__(self, board):
        self.board = board
        self.target = SimulatedTarget(board)
        self.ask = self.target.client.ask
        self.bomb = stand_in_for(board)
        self.commands = self.ask("help")["commands"].split()
        self.heaps = []

    def until(self, has_come, what):
        deadline = self.board.ms + 20_000
        while not has_come():
            assert not self.board.pico.crash, f"crashed before {what}"
            assert self.board.ms < deadline, f"{what} never came; {self.target.status()}"
            self.board.wait(50)

    def weigh(self):
        assert not self.board.pico.crash
        if "memory" in self.commands:
            self.heaps.append({name: int(size) for name, size in self.ask("memory").items()})

    def play_round(self):
        if self.bomb:
            self.bomb.arm(Plan(read_edgework(EDGEWORK), 300, 3))
        else:
            self.board.tap("START")
        self.until(lambda: self.target.status()["state"] == "playing", "the round")
        self.board.tap("SUB INFO")
        self.ask("hint")
        self.board.tap("CLR")
        self.answer()
        if self.target.status()["puzzles"] == "2":
            self.board.wait(1700)  # For the screen between two puzzles.
            self.answer()
        status = self.target.status()
        assert (status["state"], status["strikes"], status["fault"]) == ("solved", "1", "")
        if self.bomb:
            self.until(lambda: self.bomb.state == "defused", "the bomb's verdict")
            assert self.bomb.strikes == 1
            self.bomb.disarm()
            self.until(lambda: self.target.status()["state"] == "ready", "the ready screen")
            self.bomb.close()

    def answer(self):
        puzzle = self.ask("puzzle")
        words = puzzle["words"].split()
        answer = str(
            debrief(puzzle["game"], words, puzzle["edgework"], puzzle["ask"], [])["answer"]
        )
        self.board.tap(" ".join(answer))
        shown = self.board.read()
        assert shown["entry"] == answer
        assert shown["top"].rstrip(".") in words[0]
        self.weigh()
        self.board.tap("SUB")

    def pass_selftest(self):
        client = self.target.client

        def said(opening):
            client.listen(1)
            return any(line.startswith(opening) for line in client.log)

        def press_when_told(words, key):
            self.until(lambda: said((words, "FAULT")), words)
            assert not said("FAULT"), client.log
            self.board.hold(key, 100)

        self.ask("selftest")
        for key, legend in zip(KEYS, LEGENDS, strict=True):
            press_when_told(f"press {legend}", key)
        press_when_told("do the displays", "1")
        self.until(lambda: said(("PASS", "FAIL")), "the verdict")
        assert client.log[-1] == "PASS", client.log
        self.board.hold("1", 100)
        self.until(lambda: self.target.status()["state"] != "selftest", "the self-test's end")
        self.weigh()


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_setup(start, setup, firmware, record_property):
    board = start(setup.drive(), setup.build)
    player = Player(board)
    player.play_round()
    in_play = len(player.heaps)
    player.pass_selftest()
    assert not board.pico.crash
    if firmware and not player.heaps:
        return  # Release 0.1.0 cannot be asked about its memory.
    tightest = min(player.heaps[:in_play], key=lambda heap: heap["free"])
    spare = board.pico.spare_call_stack
    record_property(
        "figures",
        f"{tightest['held'] / 1024:5.1f} KB held, {tightest['free'] / 1024:5.1f} KB free"
        f" ({player.heaps[-1]['free'] / 1024:.1f} after the self-test),"
        f" {spare:4} bytes of call stack to spare",
    )
    assert tightest["free"] >= LEAST_FREE
    assert spare >= LEAST_SPARE_CALL_STACK
