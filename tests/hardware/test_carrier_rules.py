"""KiCad's own verdict on the committed board."""

import shutil
import subprocess
import zipfile

import pytest

from levmod_hardware.carrier import kicad

pytestmark = pytest.mark.slow

PROBE = [kicad.PYTHON, "-c", "import pcbnew"]
if not shutil.which(kicad.PYTHON) or subprocess.run(PROBE, capture_output=True).returncode:
    pytest.skip("needs KiCad 6", allow_module_level=True)


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(kicad.FOLDER, tmp_path / "carrier") / kicad.BOARD.name


def test_no_violations_and_nothing_unconnected():
    report = kicad.check(kicad.BOARD)
    assert "Found 0 DRC violations" in report
    assert "Found 0 unconnected pads" in report


def test_a_planted_short_fails(board):
    # A track from the Pico's pin 1 to its pin 2.
    short = '(segment (start 158.89 53.01) (end 158.89 55.55) (width 0.25) (layer "F.Cu") (net 1))'
    board.write_text(board.read_text().rstrip().removesuffix(")") + short + ")")
    with pytest.raises(ValueError, match=r"\[(clearance|shorting_items)\]"):
        kicad.check(board)


@pytest.mark.parametrize(
    ("place", "rule"),
    [("158.89 53.01", "silk_over_copper"), ("171.3 54.5", "silk_overlap")],
    ids=["on the Pico's pin 1", "on the words PARTS SIDE"],
)
def test_a_planted_label_fails(board, place, rule):
    font = "(effects (font (size 1 1) (thickness 0.15)))"
    label = f'(gr_text "WRONG" (at {place}) (layer "B.SilkS") {font})'
    board.write_text(board.read_text().rstrip().removesuffix(")") + label + ")")
    with pytest.raises(ValueError, match=rf"\[{rule}\]"):
        kicad.check(board)


def test_missing_vias_fail(board):
    lines = board.read_text().splitlines()
    board.write_text("\n".join(line for line in lines if not line.startswith("  (via ")))
    with pytest.raises(ValueError, match=r"\[unconnected_items\]"):
        kicad.check(board)


def test_the_gerbers_are_plots_of_this_board(board, tmp_path):
    def coordinates(data):
        return sorted(line for line in data.splitlines() if line.startswith(b"X"))

    kicad.run("gerbers", board, tmp_path / "plots")
    fresh = {path.name: coordinates(path.read_bytes()) for path in (tmp_path / "plots").iterdir()}
    with zipfile.ZipFile(kicad.GERBERS) as archive:
        assert {name: coordinates(archive.read(name)) for name in archive.namelist()} == fresh
    assert len(fresh) == 9
    assert all(fresh.values())
