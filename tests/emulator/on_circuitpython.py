"""What ships, on CircuitPython itself. `make emulate` runs this file, and `make test` does not."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import pytest
from setups import EDGEWORK, GRADED, SETUPS, WIRINGS, Setup

from firmware.builder import Builder
from levmod import pins
from levmod.core.keys import KEYS, LEGENDS
from levmod.core.shorthand import read_edgework
from levmod_device import image
from levmod_device.drive import Drive
from levmod_device.recording import script
from levmod_device.recording.real import BoardRecorder, WatchedTarget
from levmod_device.scenarios import runner, scenario
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.emulator.board import EmulatedBoard
from levmod_sim.emulator.pins import Pins
from levmod_sim.target import SimulatedTarget
from levmod_tools import rigs
from levmod_tools.games.debrief import to_submit

LEAST_FREE = 25 * 1024
LEAST_SPARE_CALL_STACK = 150
BETWEEN_MS = 1700  # For the screen after a right answer.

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
        if self.target.status().get("lockout", "0") != "0":
            self.ask("forgive")
        self.ask("hint")
        self.board.tap("CLR")
        self.answer()
        for _ in range(1, int(self.target.status()["puzzles"])):
            self.board.wait(BETWEEN_MS)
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
        puzzle = {"rule_seed": "1", "stage": "1"} | self.ask("puzzle")  # 0.1.0 tells neither.
        if puzzle["game"] == "sonar":
            self.board.tap("1 PAGE")
            assert len(self.ask("puzzle")["words"].split()) == 2
        for stage, answer in enumerate(map(str, to_submit(puzzle))):
            if stage:
                self.board.wait(BETWEEN_MS)
            self.board.tap(" ".join(answer))
            shown = self.board.read()
            assert shown["entry"] == answer
            assert shown["top"].rstrip(".") in self.ask("puzzle")["words"]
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


@pytest.mark.parametrize("setup", [*SETUPS, GRADED], ids=str)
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


def test_everything_at_once_plays(start, record_property):
    """A Pico W then has less than LEAST_FREE, which is promised only for each pairing."""
    setup = Setup("ktane-hw", "largest", "segments", "all")
    player = Player(start(setup.drive(), setup.build))
    player.play_round()
    free = min(heap["free"] for heap in player.heaps)
    record_property("figures", f"{free / 1024:5.1f} KB free")


def require_room_to_spare(player, spare, record_property):
    free = min(heap["free"] for heap in player.heaps)
    figures = f"{free / 1024:5.1f} KB free, {spare:4} bytes of call stack to spare"
    record_property("figures", figures)
    assert free >= LEAST_FREE
    assert spare >= LEAST_SPARE_CALL_STACK


@pytest.mark.parametrize("setup", [Setup("ktane-hw", "largest", "segments", "mixed")], ids=str)
def test_room_in_a_bomb(start, setup, record_property):
    board = start(setup.drive(REWARD="SAFE 4711"), setup.build)
    player = Player(board)
    player.play_round()
    require_room_to_spare(player, board.pico.spare_call_stack, record_property)


@pytest.mark.parametrize(
    "setup",
    [Setup("none", "largest", "budget", "mixed"), Setup("wires", "largest", "segments", "mixed")],
    ids=str,
)
def test_room_through_power_cuts(start, setup, monkeypatch, record_property):
    relay, follow = [], Pins.follow

    def note(gpio, pin, state):
        follow(gpio, pin, state)
        if pin == pins.PINS["SOLVED"]:
            relay.append(state)

    monkeypatch.setattr(Pins, "follow", note)
    room = {"REWARD": "SAFE 4711", "RESUME": "true", "RESET_CODE": "0D91", "TIME_LIMIT": 5000}
    board = start(setup.drive(**room), setup.build)
    player, arm, spares = Player(board), [None], []
    board.pico.gpio.outside[pins.PINS["ARM"]] = lambda: arm[0]

    def cut_power():
        """Until the loop runs, the chip must neither drive the relay's pin high nor pull it up."""
        spares.append(board.pico.spare_call_stack)
        board.power_off()
        relay.clear()
        board.power_on()
        while not (board.pico.passes or board.pico.crash):
            assert not {"high", "up"} & set(relay)
            board.wait(1)
        board.wait(500)
        return player.target.status()

    def deal():
        if setup.link == "wires":
            arm[0] = False
        board.hold("START", 200)

    def reset():
        arm[0] = None
        board.keypad.press("START")
        board.wait(3100)
        board.tap("0 DEL 9 1")
        board.keypad.release("START")
        board.wait(100)
        assert (player.target.status()["state"], relay[-1]) == ("ready", "low")

    deal()
    player.answer()
    board.wait(1700)  # For the screen between two puzzles.
    board.tap("SUB")
    before, words = player.target.status(), player.ask("puzzle")["words"]
    assert not {"high", "up"} & set(relay)

    after = cut_power()
    kept = ("state", "run", "round", "puzzle", "strikes", "lockout")
    assert [after[name] for name in kept] == ["playing", before["run"], "1", "2", "1", "10"]
    assert player.ask("puzzle")["words"] == words
    assert abs(int(after["time"] or 0) - int(before["time"] or 0)) <= 1
    assert "high" not in relay
    player.ask("forgive")
    board.wait(1600)
    player.answer()
    assert relay[-1] == "high"

    assert (cut_power()["state"], relay[-1], board.read()["top"]) == ("solved", "high", "SAFE")
    reset()
    deal()  # On its own clock, a game this long begins with an erase.
    player.weigh()
    reset()
    assert (cut_power()["state"], relay[-1], "high" in relay) == ("ready", "low", False)
    require_room_to_spare(player, min(spares), record_property)


def test_comparing_finds_only_a_changed_rule(levmod, download, tmp_path):
    status, out, err = levmod("compare", "--emulate", download, "--json")
    report = json.loads(out)
    assert (status, report["difference"]) == (0, None), err
    assert report["circuitpython"] in download.name and "Pico" in report["board"]
    assert report["ready_ms"] > 1000 and report["free"] > LEAST_FREE

    rules, files = "lib/levmod/core/games/levenshtein/__init__.py", image.files()
    files[rules] = files[rules].replace(b"max(edgework.batteries, 1)", b"edgework.batteries")
    for name, data in image.compiled(files).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    status, out, err = levmod("compare", "--emulate", download, "--drive", tmp_path)
    assert status == 1 and "state is 'playing' on the board and 'solved'" in out, err
    assert 'with:EDGEWORK="0B' in out


def test_recording_its_keys_over_the_link_replays_in_the_simulator(start):
    board = start(Drive(), "full")
    client, recorder = SimulatedTarget(board).client, BoardRecorder()
    recorder.begin(client)
    target = WatchedTarget(client)
    for key in ("3", "START", "7", "SUB", "INFO", "4", "2"):
        board.keypad.press(key)
        target.wait(90)
        board.keypad.release(key)
        target.wait(900)
    text = script.write(recorder.notes, "")
    steps = scenario.parse(text)
    outcome = rigs.play(rigs.SimulatedRig(), scenario.header(steps), steps)
    assert outcome.result == "passed" and "expect:entry=42" in text, f"{outcome.message}\n{text}"
    assert board.read().items() <= outcome.seen.items()
    assert board.pico.spare_call_stack >= LEAST_SPARE_CALL_STACK


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("code.py", "def broken(:", "SyntaxError"),
        ("lib/levmod/core/entry.py", "Entry.type = lambda self, key: 1 // 0", "ZeroDivisionError"),
    ],
    ids=["at once", "in a round"],
)
def test_an_edited_drive_names_its_crash(levmod, download, tmp_path, name, line, cause):
    levmod("flash", "--source", "--to", tmp_path)
    text = f"{(tmp_path / name).read_text()}{line}\n"
    (tmp_path / name).write_text(text)
    status, _, err = levmod("run", "--emulate", download, "--drive", tmp_path, "--keys", "START 1")
    assert status == 1
    assert f"{name}, line {len(text.splitlines())}: {cause}" in err


def test_the_plug_in_hears_tunes_and_cuts_the_power(download):
    tests = Path(__file__).parents[1] / "acceptance/test_module.py"
    options = (f"--levmod-emulate={download}", "-k", "piezo or power_cut")
    done = subprocess.run([sys.executable, "-m", "pytest", tests, *options], capture_output=True)
    assert b"2 passed" in done.stdout, done.stdout.decode()


def test_budget_build_from_the_uf2_with_keys_alone(download, record_property):
    """The builder sees only segments and the LED. USB is used to look, and in the end to forget."""
    displays = WIRINGS["budget"]
    mirrored = {"KEYPAD_ROWS": "GP13 GP12 GP11 GP10", "KEYPAD_COLUMNS": "GP9 GP8 GP7 GP6"}
    board = EmulatedBoard(download, Drive(), "compact", parts=displays | mirrored)
    board.pico.on_console = print
    builder = Builder(board, displays, glance_ms=300)

    def solve():
        player = Player(board)
        builder.press("*")
        player.until(lambda: player.target.status()["state"] == "playing", "the round")
        player.answer()
        player.until(lambda: player.target.status()["state"] != "playing", "the verdict")
        assert (player.target.status()["state"], board.led()) == ("solved", "green")
        assert player.target.status()["strikes"] == "0"
        return player

    with ExitStack() as stack:
        stack.callback(board.power_off)
        builder.start()
        assert builder.answer() == "PASS"
        builder.press("5")
        require_room_to_spare(solve(), board.pico.spare_call_stack, record_property)
        board.boot()
        solve()
        board.reflash(download, Drive({"settings.toml": b'WORDS = "OTTER BADGER"'}))
        board.boot()
        player = solve()
        assert player.ask("puzzle")["words"] == "OTTER BADGER"
        assert (board.pico.nvm.erases, board.pico.nvm.programs) == (0, 1)
        player.ask("forget wiring")
        assert (board.pico.nvm.erases, bytes(board.pico.nvm.data)) == (1, b"\xff" * 4096)


def test_fullest_setup_from_memory(start, record_property):
    setup = Setup("ktane-hw", "largest", game="mixed")
    board = start(setup.drive(), setup.build)
    board.power_off()
    record = (Path(__file__).parents[1] / "fixtures/wiring-1.bin").read_bytes()
    board.pico.nvm.data[: len(record)] = record
    board.rewire(dict(line.split("=") for line in record[1:-4].decode().strip().splitlines()))
    board.boot()
    player = Player(board)
    player.play_round()
    require_room_to_spare(player, board.pico.spare_call_stack, record_property)


def test_clock_line_held_low(start):
    """Only the pin is held. The emulated controller would not notice, so the firmware must look."""
    board = start(Setup().drive(), "full")
    player = Player(board)
    board.tap("START")
    board.pico.i2c.jam()
    board.wait(500)
    assert "held low" in player.target.status()["fault"]
    board.pico.i2c.jam(0)
    player.until(lambda: not player.target.status()["fault"], "the displays")
    player.answer()
    assert player.target.status()["state"] == "solved"
