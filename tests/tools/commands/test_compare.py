"""`levmod compare`, with a simulated board in the real one's place.

tests/emulator/on_circuitpython.py has the same against CircuitPython itself.
"""

import json

import pytest

from levmod_device import image
from levmod_device.link import ports

RULES = "lib/levmod/core/games/levenshtein/__init__.py"


@pytest.fixture
def edited(tmp_path):
    """edited(name, old, new) gives a drive with that change."""

    def make(name, old, new):
        files = image.files()
        assert old.encode() in files[name]
        for path, data in (files | {name: files[name].replace(old.encode(), new.encode())}).items():
            (tmp_path / "drive" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "drive" / path).write_bytes(data)
        return tmp_path / "drive"

    return make


def test_a_served_board_is_the_same_and_gets_its_own_settings_back(levmod, serve, tmp_path):
    settings = tmp_path / "settings.toml"
    settings.write_text('DIGIT_ORDER = "CDAB"\nPUZZLES = 3\nREWARD = "OPAL"')
    with serve("--tcp", 0, "--build", "compact", "--settings", settings) as device:
        status, out, _ = levmod("compare", "--port", device, "--rounds", 1)
        with ports.connect(device) as client:
            choices = client.ask("choices")
    assert status == 0 and "OPAL" not in out
    assert (choices["puzzles"], choices["reward"]) == ("3", "1")
    report = {line[:14].strip(): line[15:] for line in out.splitlines()}
    assert report["result"].startswith("the same for ") and "compact" in report["firmware"]
    assert report["start-up"].endswith(" s") and report["free heap"].endswith(" KB")


def test_a_changed_rule_is_found_and_its_scenario_tells_the_two_apart(levmod, edited, tmp_path):
    drive, path = edited(RULES, '"L" in serial and', '"L" in serial and False and'), tmp_path / "d"
    status, out, _ = levmod("compare", "--drive", drive, "--json", "-o", path)
    report = json.loads(out)
    assert (status, report["result"], report["scenario"]) == (1, "different", path.read_text())
    assert "state is 'playing' on the board and 'solved' on the simulator" in report["difference"]
    assert report["rounds"] > 1 and "LG3ND1" in report["scenario"]
    assert levmod("run", path)[0] == 0
    assert levmod("run", path, "--drive", drive)[0] == 1


def test_a_bit_of_ram_that_lights_nothing_is_found(levmod, edited):
    name = "lib/levmod/parts/displays.py"
    drive = edited(name, "want(masks[: font.CELLS])", "want([m | 0x8000 for m in masks[:4]])")
    status, out, _ = levmod("compare", "--drive", drive)
    assert status == 1 and "after START, the RAM of 0x70 is" in out


def test_a_crash_is_a_difference(levmod, edited):
    drive = edited("lib/levmod/core/play.py", "pager.info()", "1 / 0")
    status, out, _ = levmod("compare", "--drive", drive)
    assert status == 1 and "play.py" in out and "ZeroDivisionError" in out and "with:SEED=" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(("--rounds", "0"), "--rounds"), (("--port", "none", "--drive", "."), "cannot be used")],
)
def test_bad_flags_get_one_line(levmod, flags, cause):
    status, out, err = levmod("compare", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
