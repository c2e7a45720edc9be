"""`levmod selftest`, through pyserial, against a simulated board and a builder who obeys it."""

import builtins
import queue
import re
import threading
import tomllib
from contextlib import closing, contextmanager
from random import Random

import pytest
from fake_drives import contents, fresh_drive

from levmod.core.keys import KEYS, LEGENDS
from levmod.core.problem import Problem
from levmod_device.link import ports
from levmod_sim import endpoint
from levmod_sim.board import Board
from levmod_tools.commands.selftest import with_lines

REVERSED = (13, 12, 11, 10, 9, 8, 7, 6)
ROWS, COLUMNS = 'KEYPAD_ROWS = "GP13 GP12 GP11 GP10"', 'KEYPAD_COLUMNS = "GP9 GP8 GP7 GP6"'
SETTINGS = b'# Mine\r\nSOUND = false\r\nkeypad_rows = "6 7 8 9"  # as bought\r\n'


class Done(Exception):
    pass


@pytest.fixture
def plugged_in(monkeypatch, make_board):
    """Serves a board on a loopback port, faster than real time, and presses what it asks for."""

    @contextmanager
    def serving(settings=b"", at_first_key=None, answers=(), **wiring):
        board = make_board(files={"settings.toml": settings}, boot=False, **wiring)
        asked = []
        replies = list(answers)

        def hear(line):
            asked.extend(re.findall(r"selftest: press (.)", line))
            if re.search(r"\bKey ", line) and replies:
                asked.append(replies.pop(0))

        board.pico.on_console = hear
        port, stop = queue.Queue(), threading.Event()

        def live(pacer, most_ms):
            if stop.is_set():
                raise Done
            board.wait(100)
            if asked and at_first_key:
                asked.clear()
                at_first_key(board)
            elif asked:
                board.tap(" ".join(KEYS[LEGENDS.index(legend)] for legend in asked.pop()))

        def serve():
            with pytest.raises(Done), board, closing(endpoint.Loopback(0)) as loopback:
                port.put(loopback.name)
                endpoint.serve(board, loopback)

        monkeypatch.setattr(endpoint.Pacer, "catch_up", live)
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield port.get(timeout=30)
        finally:
            stop.set()
            thread.join()

    return serving


@pytest.fixture
def drive(tmp_path, mounts):
    files = {"settings.toml": SETTINGS, "lib/levmod/__init__.py": b""}
    mounts.add(fresh_drive(tmp_path / "a board without levmod"))
    return mounts.add(fresh_drive(tmp_path / "CIRCUITPY", files))


def state(port):
    with ports.connect(port) as board:
        return board.ask("status")["state"]


def test_a_line_that_overrules_the_keypad_fails_is_mended_and_passes(
    levmod, plugged_in, drive, monkeypatch
):
    questions = []
    monkeypatch.setattr(builtins, "input", lambda question: questions.append(question) or " Y")
    with plugged_in(SETTINGS, keypad=REVERSED) as port:
        status, out, _ = levmod("selftest", "--port", port)
        assert state(port) == "ready"
    assert status == 1
    assert "delete KEYPAD_ROWS from it" in out
    assert f"{ROWS}\n{COLUMNS}\nFAIL\nSaved." in out
    saved = (drive / "settings.toml").read_bytes()
    assert saved == SETTINGS.replace(b"6 7 8 9", b"GP13 GP12 GP11 GP10") + f"{COLUMNS}\r\n".encode()
    with plugged_in(saved, keypad=REVERSED) as port:
        status, out, _ = levmod("selftest", "--port", port)
    assert (status, out.splitlines()[-1]) == (0, "PASS")
    assert len(questions) == 1 and str(drive) in questions[0]


def test_other_wiring_is_remembered_told_and_forgotten(levmod, plugged_in, drive):
    wiring = {"DIGIT_ORDER": "CDAB", "ENTRY_DISPLAY": "14-segment"}
    before = contents(drive)
    answers = ["2", "B", "3412", "1", "1"]
    with plugged_in(answers=answers, rewired=wiring, keypad=REVERSED) as port:
        first, second = (levmod("selftest", "--port", port) for _ in range(2))
        forgotten, again = (levmod("selftest", "--forget", "--port", port) for _ in range(2))
    assert (first[0], second[0], contents(drive)) == (0, 0, before)
    assert first[1].splitlines()[1] == "no wiring is remembered"
    assert 'remembered: DIGIT_ORDER is "CDAB"' in first[1].splitlines()[-5:]
    assert 'remembered: DIGIT_ORDER is "CDAB"' in second[1].splitlines()[:5]
    assert tomllib.loads(forgotten[1].partition("\n")[2]) == wiring | tomllib.loads(
        f"{ROWS}\n{COLUMNS}"
    )
    assert (forgotten[0], *again) == (0, 0, "The board remembers no wiring.\n", "")


def no_terminal(question):
    raise EOFError


@pytest.mark.parametrize(
    ("reply", "twin"), [(lambda _: "", False), (no_terminal, False), (lambda _: "y", True)]
)
def test_nothing_is_saved_without_a_yes_or_with_two_modules(
    levmod, plugged_in, drive, mounts, tmp_path, monkeypatch, reply, twin
):
    if twin:
        mounts.add(fresh_drive(tmp_path / "twin", contents(drive)))
    before = contents(tmp_path)
    monkeypatch.setattr(builtins, "input", reply)
    with plugged_in(SETTINGS, keypad=REVERSED) as port:
        status, out, _ = levmod("selftest", "--port", port)
    assert (status, contents(tmp_path)) == (1, before)
    assert "Put the KEYPAD lines" in out


def test_a_forgotten_jumper_is_named(levmod, plugged_in):
    with plugged_in(addresses={"bottom left": 0x70}) as port:
        status, out, _ = levmod("selftest", "--port", port)
    assert status == 1
    assert "bridge A1" in out


def test_ctrl_c_ends_the_test_on_the_board(levmod, plugged_in, monkeypatch):
    def interrupt(line, **options):
        if line.startswith("press"):
            raise KeyboardInterrupt

    with plugged_in(at_first_key=lambda board: None) as port:
        monkeypatch.setattr(builtins, "print", interrupt)
        assert levmod("selftest", "--port", port)[0] == 130
        assert state(port) == "ready"


def test_a_restart_is_not_waited_on_for_ever(levmod, plugged_in):
    with plugged_in(at_first_key=Board.boot) as port:
        status, _, error = levmod("selftest", "--port", port)
    assert status == 1
    assert "restarted" in error or "did not answer" in error


def test_a_round_in_play_is_left_alone(levmod, plugged_in):
    with plugged_in(b"TIME_LIMIT = 0") as port:
        with ports.connect(port) as board:
            board.ask("start")
        status, _, error = levmod("selftest", "--port", port)
        assert (status, state(port)) == (1, "playing")
    assert "a round is in play" in error


def test_without_a_port_it_looks_for_one(levmod):
    status, _, error = levmod("selftest")
    assert status == 1
    assert "no module found" in error


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "{0}\n{1}\n"),
        ("SOUND = false", "SOUND = false\n{0}\n{1}\n"),
        ("# KEYPAD_ROWS = 1\r", "# KEYPAD_ROWS = 1\r{0}\r{1}\r"),
        (
            "\ufeffKeypad_Columns='1 2'\n\n# \u00e9",
            '\ufeffKeypad_Columns="GP9 GP8 GP7 GP6"\n\n# \u00e9\n{0}\n',
        ),
        (
            "\tKEYPAD_COLUMNS\u00a0= \u201c1 \nKEYPAD_ROWS = 1",
            '\tKEYPAD_COLUMNS\u00a0= "GP9 GP8 GP7 GP6" \n{0}',
        ),
        ("KEYPAD_ROWS = 1\nKEYPAD_ROWS = 2\n", "{0}\n# KEYPAD_ROWS = 2\n{1}\n"),
        ("KEYPAD_ROWS_OLD = 1\n", "KEYPAD_ROWS_OLD = 1\n{0}\n{1}\n"),
    ],
)
def test_only_the_keypads_lines_change(before, after):
    assert with_lines(before.encode(), [ROWS, COLUMNS]).decode() == after.format(ROWS, COLUMNS)


def test_a_toml_parser_sees_the_new_lines_and_every_other_value():
    pool = [
        "",
        "# note",
        "SOUND = false # off",
        'WORDS = "A#B"',
        'KEYPAD_ROWS="6 7 8 9"#x',
        " KEYPAD_COLUMNS = '1'",
    ]
    rng = Random(1)
    for _ in range(200):
        text = rng.choice(["\n", "\r\n"]).join(rng.sample(pool, rng.randrange(len(pool) + 1)))
        saved = with_lines(text.encode(), [ROWS, COLUMNS])
        assert tomllib.loads(saved.decode()) == tomllib.loads(text) | tomllib.loads(
            f"{ROWS}\n{COLUMNS}"
        )
        assert with_lines(saved, [ROWS, COLUMNS]) == saved


def test_a_file_that_is_not_utf_8_is_not_touched():
    with pytest.raises(Problem, match="UTF-8"):
        with_lines("SOUND = true".encode("utf-16"), [ROWS])
