"""`--record` and `--vcd`: what they write, what a replay makes of it, and what they refuse."""

import json
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from levmod.core.shorthand import read_edgework
from levmod_device.errors import DeviceError
from levmod_device.link import ports
from levmod_device.link.client import Client
from levmod_device.recording import script
from levmod_device.recording.notes import Notes
from levmod_device.recording.real import BoardRecorder, WatchedTarget
from levmod_device.scenarios import scenario
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.recorder import Recorder
from levmod_sim.target import SimulatedWire
from levmod_tools import rigs

KITTEN = ("--words", "SITTING", "KITTEN", "--edgework", "2B 1H // KT4NE8")  # The answer is 6.


@pytest.fixture
def path(tmp_path):
    return tmp_path / "recorded.txt"


def replay(text):
    steps = scenario.parse(text)
    outcome = rigs.play(rigs.SimulatedRig(), scenario.header(steps), steps)
    assert outcome.result == "passed", f"{outcome.message}\n{text}"
    return outcome.seen


def test_a_recording_holds_the_settings_and_fails_on_a_module_that_plays_otherwise(levmod, path):
    keys = 'START SUB send:"show TRY 5" wait:300 5 CLR 6 SUB'
    assert levmod("run", *KITTEN, "--build", "compact", "--keys", keys, "--record", path)[0] == 0
    text = path.read_text()
    assert "levmod run recorded.txt" in text and "expect:state=solved" in text
    seen = replay(text)
    assert (seen["top"], seen["entry"], seen["strikes"]) == ("SITT.", "6", 1)
    path.write_text(text.replace("2B 1H", "4B 2H"))
    status, _, err = levmod("run", path)
    assert status == 1 and "expect:" in err


def test_recording_changes_no_deal_and_a_power_cut_replays_with_its_new_one(levmod, path):
    run = ("run", "--json", "--keys", "START power:dip START")
    plain, recorded = (json.loads(levmod(*run, *more)[1]) for more in ((), ("--record", path)))
    assert plain["top"] == recorded["top"] == replay(path.read_text())["top"]


def test_a_failing_run_leaves_its_recording_and_its_trace(levmod, path):
    trace = path.with_suffix(".vcd")
    assert levmod("run", "--keys", "START expect:top=X", "--record", path, "--vcd", trace)[0] == 1
    assert replay(path.read_text())["state"] == "playing"
    assert "$var wire 1 ! SDA $end" in trace.read_text()
    assert sorted(path.parent.iterdir()) == [path, trace]


def test_miswired_parts_are_part_of_the_recording(levmod, path):
    keys = "parts:DIGIT_ORDER=DCBA START"
    assert levmod("run", *KITTEN, "--keys", keys, "--record", path)[0] == 0
    assert replay(path.read_text())["top"] == "TTIS GNI"


@pytest.mark.parametrize("link", ["wires", "uart"])
def test_a_game_in_a_bigger_bomb_replays_without_the_bomb(make_board, link):
    edgework = KITTEN[-1]
    board = make_board(LINK=link, WORDS="SITTING KITTEN", EDGEWORK=edgework, boot=False)
    recorder = Recorder(board, 0)
    with closing(stand_in_for(board)) as bomb, board:
        bomb.arm(Plan(read_edgework(edgework), 300, 3))
        board.wait(700)
        board.tap("SUB 6 SUB")
        board.wait(600)
    seen = replay(script.write(recorder.notes, ""))
    assert (seen["state"], seen["strikes"], seen["entry"]) == ("solved", 1, "6")


def at_the_table(board, moves):
    """Records over the link alone, while someone makes each move and then waits so long."""
    client, recorder = Client(SimulatedWire(board)), BoardRecorder()
    recorder.begin(client)
    target = WatchedTarget(client)
    for move, ms in moves:
        if isinstance(move, str):
            board.keypad.press(move)
            target.wait(90)
            board.keypad.release(move)
        else:
            move()
        target.wait(ms)
    return script.write(recorder.notes, "")


def test_a_fault_at_the_table_replays_in_the_simulator(make_board):
    board = make_board(seed=99, DIGIT_ORDER="CDAB", PUZZLES=2)
    board.tap("START")  # The board has a past.
    board.ask("reset")
    moves = [("3", 400), ("START", 500), ("9", 100), ("9", 600), ("SUB", 500), ("INFO", 500)]
    moves += [("4", 500), (lambda: board.unplug("top right"), 900)]
    text = at_the_table(board, moves)
    assert re.search(r"hold:9:\d\d\b", text) and "expect:entry=99" in text
    assert "with:DIFFICULTY=normal" in text and "unplug:0x71" in text
    seen, words = replay(text), board.ask("puzzle")["words"].split()
    assert (seen["strikes"], seen["entry"], seen["fault"]) == (1, "4", board.ask("status")["fault"])
    assert f"expect:top={words[0]} expect:bottom={words[1]}" in text


def test_a_recording_ends_where_the_computer_has_missed_keys(make_board):
    board = make_board()
    text = at_the_table(
        board, [(lambda: board.pico.usb.write(b"event lost\r\n"), 200), ("START", 0)]
    )
    assert "stops here, because the computer fell behind" in text and "START" not in text


@pytest.mark.parametrize(
    ("settings", "keys", "cause"),
    [({}, "START", "ready screen"), ({"LINK": "uart"}, "", "LINK = uart cannot")],
)
def test_a_board_that_cannot_be_recorded_is_left_alone(kitten, settings, keys, cause):
    board = kitten(**settings)
    board.tap(keys)
    before = board.state
    with pytest.raises(DeviceError, match=cause):
        BoardRecorder().begin(board.client)
    assert board.state == before


ROOM = {"WORDS": "FLAW LAWN", "EDGEWORK": "17B 9H // XT4NE8", "SEED": 987654, "LOCKOUT": 0}
ROOM |= {"REWARD": "LOCK OPAL", "RESET_CODE": "9AB7"}  # The answer is 34.


def require_no_secret(text):
    words = re.sub(r"(?m)^(at:\d+|#.*)|(?<=hold:)(\w+):\d+", r"\2", text)
    assert not re.search(r"FLAW|LAWN|17B|XT4|987654|OPAL|9AB7|34|random|asked", words), text
    assert not re.search(r"(?m)(^| |hold:|down:|up:|press |down )\d\b", words), text
    assert "INFO" not in words and "PAGE" not in words  # They were keys of the code.


@pytest.mark.parametrize("simulated", [True, False], ids=["simulator", "board"])
def test_a_rooms_recording_gives_nothing_away_and_still_replays(make_board, simulated):
    board = make_board(**ROOM, boot=False)
    recorder = Recorder(board, 0)
    board.boot()
    moves = [(key, 300) for key in ["START", "5", "SUB", "3", "4", "SUB"]]
    moves += [(lambda: board.keypad.press("START"), 3200)]
    moves += [(key, 100) for key in ["9", "INFO", "PAGE", "7"]]
    moves += [(lambda: board.keypad.release("START"), 700)]
    text = at_the_table(board, moves)
    if simulated:
        text = script.write(recorder.notes, "")
    require_no_secret(text)
    assert re.findall(r"expect:state=(\w+)", text)[-4:] == ["playing", "solved", "ready", "ready"]
    assert "expect:strikes=1" in text and replay(text)["state"] == "ready"


def test_secrets_that_come_over_the_link_are_left_out_too(levmod, path):
    keys = """
        set:WORDS="FLAW LAWN" send:"set edgework=17B 9H // XT4NE8" set:SEED=987654
        send:"SET  reward 'LOCK OPAL'" START send:"show TRY 34" send:"PRESS 3" send:"down 4"
        send:"up 4" send:"press sub"
    """
    assert "solved" in levmod("run", "--keys", keys, "--record", path)[1]
    require_no_secret(path.read_text())
    assert replay(path.read_text())["state"] == "solved"


def test_a_reward_that_comes_back_on_a_board_ends_its_recording(make_board):
    board = make_board(**ROOM)
    board.ask("reset defaults")
    recorder = BoardRecorder()
    recorder.begin(board.client)
    for command in ("reset settings", "solve"):
        board.ask(command)
        WatchedTarget(board.client).wait(700)
    text = script.write(recorder.notes, "")
    assert "OPAL" not in text and "other settings" in text


def test_a_staffs_code_is_left_out_even_while_there_is_no_reward(levmod, path):
    assert levmod("run", "--keys", "with:RESET_CODE=9AB7 START", "--record", path)[0] == 0
    assert "9AB7" not in path.read_text()


@pytest.mark.parametrize("text", ['"', "\\", "#", "a b", "'", "$x", "É", "*", ""])
def test_any_value_survives_its_quotes(text):
    assert scenario.parse(f"expect:top={script.quoted(text)}")[0].check.holds(text)


def test_a_recording_too_long_for_a_scenario_stops_short_and_says_so(monkeypatch):
    monkeypatch.setattr(script, "MAX_BYTES", 3000)
    notes = Notes(lambda: 0)
    for ms in range(0, 100_000, 200):
        notes.did("dip", "0x70", ms)
    text = script.write(notes, "")
    assert len(text) <= 3000 and "stops here" in text and len(scenario.parse(text)) > 100


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_serve_writes_both_files_when_it_is_stopped(path):
    trace = path.with_suffix(".vcd")
    program = "import sys; from levmod_tools.cli import main; sys.exit(main())"
    flags = ["serve", "--tcp", "0", "--record", path, "--vcd", trace]
    command = [sys.executable, "-P", "-c", program, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with ports.connect(process.stdout.readline().strip()) as client:
                for line in ("start", "press SUB", "press 7"):
                    client.ask(line)
                words = client.ask("puzzle")["words"].split()
        finally:
            process.send_signal(signal.SIGTERM)
    seen = replay(path.read_text() + "wait:100")
    assert (seen["top"], seen["bottom"], seen["entry"], seen["strikes"]) == (*words, "7", 1)
    assert trace.read_text().splitlines()[-1].startswith("#")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--record", "own.txt"), "is no recording"),
        (("--vcd", "own.txt"), "is no .vcd file"),
        (("--record", "none/new.txt"), "is not a folder"),
        (("--record", "new", "--vcd", "new"), "a file each"),
        (("--vcd", "new.vcd", "--port", "none"), "need a logic analyser"),
        (("--record", "new.txt", "own.txt"), "one scenario at a time"),
        (("--record", "new.txt", "--vcd", "new.vcd", "--link", "ktane-hw"), "cannot be recorded"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(levmod, tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.txt").write_text("START")
    status, out, err = levmod("run", "--keys", "START", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("own.txt", "START")]


@pytest.mark.parametrize("name", ["round.txt", "room.txt"])
def test_recordings_in_the_first_format_still_replay(name):
    stored = Path(__file__).parents[2] / "fixtures/recordings-1" / name
    assert replay(stored.read_text())["state"] == "solved"
