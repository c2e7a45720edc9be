"""The stamp notices whatever a generated file is made from, and nothing else."""

import ast
import shutil
import subprocess
import sys

import pytest

from levmod import pins
from levmod.core import keys
from levmod.parts import font
from levmod_hardware import HARDWARE, ROOT, stamp


def test_moving_a_pin_makes_them_stale(monkeypatch):
    monkeypatch.setitem(pins.PINS, "PIEZO", 17)
    assert stamp.changed() == ["levmod.pins.PINS"]


def test_moving_a_key_makes_them_stale(monkeypatch):
    monkeypatch.setattr(keys, "KEYS", keys.KEYS[::-1])
    assert stamp.changed() == ["levmod.core.keys.KEYS"]


def test_changing_a_glyph_makes_the_pictures_stale_and_nothing_else(monkeypatch):
    monkeypatch.setitem(font.FOURTEEN, "S", font.FOURTEEN["5"])
    assert stamp.changed() == ["levmod.parts.font.FOURTEEN"]
    assert [job for job in stamp.JOBS if stamp.changed(job)] == ["pictures"]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(HARDWARE, tmp_path / "hardware")


def run_in(copy, statement):
    command = [sys.executable, "-B", "-c", f"from levmod_hardware import stamp; {statement}"]
    return subprocess.check_output(command, cwd=copy, text=True)


def changed_in(copy):
    return run_in(copy, "print(*stamp.changed())").split()


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("name", "setting"),
    [("dimensions/layout.py", "WINDOW_SLACK = "), ("dimensions/bought.py", "DISPLAY_HEIGHT = ")],
)
def test_changing_a_dimension_makes_them_stale(copy, name, setting):
    edit(copy / "levmod_hardware" / name, setting, setting + "1")
    assert changed_in(copy) == [name]


def test_an_edited_or_missing_file_is_noticed(copy):
    (copy / "case/spacer.stl").unlink()
    (copy / "parts.csv").write_text("")
    assert changed_in(copy) == ["case/spacer.stl", "parts.csv"]


def test_reformatting_the_generators_does_not_make_them_stale(copy):
    for path in (copy / "levmod_hardware").rglob("*.py"):
        path.write_text(ast.unparse(ast.parse(path.read_text())))
    assert changed_in(copy) == []


def test_the_stamp_covers_every_generated_file():
    stamped = {path for job in stamp.JOBS.values() for each in job for path in HARDWARE.glob(each)}
    folders = {path.parent for path in stamped} - {HARDWARE}
    left_by_kicad = {".kicad_prl", ""}
    present = {path for folder in folders for path in folder.iterdir()}
    assert {path for path in present - stamped if path.suffix not in left_by_kicad} == set()


def test_changing_code_that_only_kicad_runs_makes_them_stale(copy):
    edit(
        copy / "levmod_hardware/carrier/in_kicad/drawing.py", "NUT_KEEP_OUT = ", "NUT_KEEP_OUT = 1"
    )
    assert changed_in(copy) == ["carrier/in_kicad/drawing.py"]


def test_only_what_they_use_of_a_firmware_module_counts(copy):
    table = shutil.copytree(ROOT / "lib/levmod", copy / "levmod") / "pins.py"
    edit(table, "I2C_HZ = ", "# Unrelated.\nNEW = 1\nI2C_HZ = 4")
    assert changed_in(copy) == []
    edit(table, '"A%d"', '"B%d"')
    assert changed_in(copy) == ["levmod.pins.jumpers"]


SHARED = """
from dataclasses import dataclass

GAP, UNUSED = 0.1, 0.2

def shorten(length):
    return length - GAP

def spare():
    return UNUSED

@dataclass(frozen=True)
class Bar:
    length: float

    def drawn(self):
        return shorten(self.length)

BARS = {"top": Bar(3.0)}
"""


@pytest.fixture(scope="module")
def sharing(tmp_path_factory):
    """A copy whose pictures use SHARED, and are up to date."""
    copy = shutil.copytree(HARDWARE, tmp_path_factory.mktemp("sharing") / "hardware")
    (copy / "levmod_shared.py").write_text(SHARED)
    (copy / "levmod_hardware/pictures/new.py").write_text("import levmod_shared as s\nx = s.BARS")
    run_in(copy, "stamp.write('pictures')")
    return copy


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("3.0", "4.0", ["levmod_shared.BARS"]),
        ("(self.length)", "(2 * self.length)", ["levmod_shared.Bar"]),
        ("- GAP", "+ GAP", ["levmod_shared.shorten"]),
        ("0.1", "0.3", ["levmod_shared.GAP"]),
        ("0.2", "0.3", []),
        ("return UNUSED", "return 0", []),
        ("- GAP", "- GAP  # at the joint", []),
    ],
)
def test_a_newly_shared_module_is_followed_without_being_listed(sharing, tmp_path, old, new, stale):
    copy = shutil.copytree(sharing, tmp_path / "hardware")
    edit(copy / "levmod_shared.py", old, new)
    assert changed_in(copy) == stale
