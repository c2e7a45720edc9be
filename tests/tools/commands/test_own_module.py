"""--drive boots a folder as it stands, and --parts wires the simulator apart from the settings."""

import json
from pathlib import Path

import pytest

from levmod_device import image

ROUND = ["--words", "SITTING", "KITTEN", "--edgework", "2B 1H // KT4NE8"]
PARTS = Path(__file__).parents[2] / "fixtures/parts-1.toml"
ENTRY = "lib/levmod/core/entry.py"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def drive(tmp_path):
    return write(tmp_path / "CIRCUITPY", image.files())


def append(drive, name, *lines):
    """Give the number of the last line."""
    text = (drive / name).read_text() + "".join(f"{line}\n" for line in lines)
    (drive / name).write_text(text)
    return text.count("\n")


def test_an_edited_rule_and_the_drives_own_settings_are_played(levmod, drive):
    append(drive, ENTRY, "_type = Entry.type", 'Entry.type = lambda self, _: _type(self, "6")')
    write(drive, {"Settings.TOML": b'WORD_FILE = "Mine.txt"', "mine.TXT": b"alpha\nomega\n"})
    write(drive, {".Trashes/a?b": b"", "._code.py": b"\0", "lib/__pycache__/x:y": b""})
    (drive / "settings.toml").unlink()
    _, out, _ = levmod("run", "--drive", drive, "--keys", "START 1", "--json")
    seen = json.loads(out)
    assert ({seen["top"], seen["bottom"]}, seen["entry"]) == ({"ALPHA", "OMEGA"}, "6")
    assert levmod("run", "--drive", drive, *ROUND, "--keys=START 1 SUB expect:state=solved")[0] == 0


@pytest.mark.parametrize(
    "command", [("run", "--keys", "START"), ("run", "--keys", "START answer"), ("compare",)]
)
def test_older_firmware_is_told_to_update(levmod, drive, command):
    append(
        drive,
        "lib/levmod/links/protocol.py",
        "_status = Protocol.do_status",
        "Protocol.do_status = lambda self, text: _status(self, text)[:-2]",
    )
    status, _, err = levmod(*command, "--drive", drive)
    assert status == 1 and "update the module" in err


def test_a_firmware_may_have_a_setting_of_its_own(levmod, drive):
    append(drive, "lib/levmod/settings/keys.py", '_key("COLOUR", "")(str)')
    append(drive, "settings.toml", 'COLOUR = "red"')
    assert levmod("run", "--drive", drive, "--keys", "expect:state=ready")[0] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Entry.type = lambda self, key: 1 // 0", "ZeroDivisionError: integer division"),
        ("undefined", "NameError: name 'undefined' is not defined"),
        ("def broken(:", "SyntaxError: invalid syntax"),
        ("raise ValueError('two\\nlines')", "ValueError: two lines"),
        (
            "import board, digitalio; digitalio.DigitalInOut(board.GP2).value",
            "ElectricalError: GP2 is read while it floats",
        ),
    ],
)
def test_a_crash_gives_its_file_and_line(levmod, drive, line, cause):
    number = append(drive, ENTRY, line)
    status, _, err = levmod("run", "--drive", drive, "--keys", "START 1")
    assert (status, err.count("\n")) == (1, 1)
    assert f"{ENTRY}, line {number}: {cause}" in err


def test_serve_names_a_crash_at_power_on(levmod, drive):
    number = append(drive, ENTRY, "undefined")
    status, out, err = levmod("serve", "--drive", drive)
    assert (status, out) == (1, "")
    assert f"{ENTRY}, line {number}: NameError" in err.splitlines()[-1]


def test_a_loop_without_end_meets_the_watchdog(levmod, drive):
    append(drive, ENTRY, "def _hang(self, key):", "    while True: pass", "Entry.type = _hang")
    keys = "START down:1 wait:100 up:1 wait:6000 expect:fault~WATCHDOG*"
    assert levmod("run", "--drive", drive, "--keys", keys)[0] == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lib/adafruit_ticks.py": None}, "copy adafruit_ticks"),
        ({"boot.py": b"\n\nundefined"}, "boot.py, line 3: NameError"),
        ({"boot.py": None}, "boot.py"),
        ({"code.py": b"print('a', 1, sep='=')\nwhile True:\n  pass"}, "its console says: a=1"),
        ({"code.py": b"\xff\xfe#\0"}, "Error"),
        ({"lib/adafruit_ticks.py": None, "lib/adafruit_ticks.mpy": b"C"}, "ticks.mpy is compiled"),
        ({"settings.toml": b"BRIGHTNESS = 99"}, "BRIGHTNESS: '99'"),
    ],
)
def test_a_drive_that_does_not_start_gets_a_one_line_cause(levmod, drive, change, cause):
    for name, data in change.items():
        (drive / name).unlink() if data is None else write(drive, {name: data})
    status, _, err = levmod("run", "--drive", drive, "--keys", "START")
    assert (status, err.count("\n")) == (1, 1)
    assert cause in err


def test_a_compiled_drive_runs_only_while_it_is_this_releases(levmod, tmp_path):
    files = image.compiled(image.files())
    assert levmod("run", "--drive", write(tmp_path, files), "--keys", "START answer")[0] == 0
    (name,) = (name for name in files if name.endswith("/entry.mpy"))
    status, _, err = levmod("run", "--drive", write(tmp_path, {name: b"C?"}), "--keys", "START")
    assert status == 1
    assert f"{name} is compiled, and the simulator runs only source; use --emulate" in err


@pytest.mark.parametrize("command", [["run", "--keys="], ["serve"], ["play", "--no-browser"]])
def test_a_folder_that_is_no_drive_is_refused(levmod, tmp_path, command):
    write(tmp_path, {"empty/notes.txt": b"", "twins/code.py": b"", "twins/CODE.py": b""})
    write(tmp_path, {"big/code.py": b"", "big/film": bytes(17 << 20), "circle/code.py": b""})
    write(tmp_path, {"odd/code.py": b"", "odd/what?.txt": b""})
    for link in "ab":
        (tmp_path / "circle" / link).symlink_to(".")
    for name, cause in {
        "absent": "No such file",
        "empty": "it has no code.py",
        "empty/notes.txt": "it is not a folder",
        "twins": "ignores letter case",
        "big": "limit of 16 MB",
        "circle": "limit of 2,000 files",
        "odd": "cannot hold the name 'what?.txt'",
    }.items():
        status, out, err = levmod(*command, "--drive", tmp_path / name)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True), err


def test_parts_and_settings_no_longer_cancel(levmod, tmp_path):
    def see(keys, parts, *flags):
        return json.loads(
            levmod("run", *ROUND, "--keys", keys, "--parts", parts, *flags, "--json")[1]
        )

    digits = write(tmp_path, {"p": b'\xef\xbb\xbfdigit_order="cdab"\r\n', "none": b""}) / "p"
    assert see("START", digits)["top"] == "TTSIG IN"
    assert see("START", tmp_path / "none", "--settings", digits)["top"] == "TTSIG IN"
    assert see("START", digits, "--settings", digits)["top"] == "SITTING"
    assert "the keypad read 1 as DEL" in see("1 expect:state=solved", PARTS)["message"]
    assert see("START answer", PARTS, "--settings", PARTS)["state"] == "solved"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\nDIGIT_ORDER = "ABCA"', "line 2: DIGIT_ORDER: 'ABCA' must have each"),
        ("GAME = verbal", "line 1: 'GAME' is not one of DIGIT_ORDER, "),
        ("DIGIT_ORDER = ABCD\ndigit_order = ABCD", "line 2: DIGIT_ORDER: set a second time"),
        ("[parts]", "starts a section"),
        ("CDAB", "is not KEY = value"),
        ("KEYPAD_ROWS = GP13 GP12 GP11 GP10", "put two wires on GP13"),
        ("#" * 20_000, "larger than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_parts_file_gets_a_one_line_cause(levmod, tmp_path, text, cause):
    path = write(tmp_path, {"parts.toml": text.encode()}) / "parts.toml"
    status, out, err = levmod("run", "--keys=", "--parts", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"levmod: {path}: ") and cause in err


@pytest.mark.parametrize("flag", ["--drive", "--parts"])
def test_a_real_board_takes_neither(levmod, tmp_path, flag):
    status, _, err = levmod("run", "--keys=", "--port", tmp_path / "port", flag, tmp_path)
    assert (status, f"{flag} is for the simulator" in err) == (2, True)
