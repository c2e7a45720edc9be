"""What the docs have their reader copy and type."""

import json
import re
import sysconfig
import textwrap
from pathlib import Path
from zipfile import ZipFile

import pytest

from device.flash.fake_drives import contents
from levmod_device import image
from levmod_device.flash import models
from levmod_device.pack import volume

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs/upgrading.md").read_text("utf-8")
BOARDS = (ROOT / "docs/boards.md").read_text("utf-8")
REQUIRED = re.sub("#.*", "", (ROOT / "circup-requirements.txt").read_text()).split()
ZERO_EDGE = {f"GP{number}" for number in (*range(16), *range(26, 30))}


def test_the_requirements_and_the_guide_name_just_the_drivers_that_the_firmware_imports():
    source = "\n".join(path.read_text("utf-8") for path in ROOT.glob("lib/**/*.py"))
    imported = set(re.findall(r"(?:from|import) (adafruit_\w+)", source))
    assert set(REQUIRED) == imported - {"adafruit_bus_device"}  # Which is built in.
    assert set(re.findall(r"lib/(adafruit_\w+)", " ".join(image.files()))) == set(REQUIRED)
    assert [driver for driver in REQUIRED if f"`{driver}" not in GUIDE] == []


def test_a_copy_of_the_repositorys_files_solves_a_round_without_the_can_driver(solve):
    files = {name: (ROOT / name).read_bytes() for name in ("code.py", "boot.py")}
    files |= {f"lib/{name}": data for name, data in contents(ROOT / "lib").items()}
    packages = Path(sysconfig.get_path("purelib"))
    for driver in REQUIRED:
        for path in (*packages.glob(f"{driver}.py"), *packages.glob(f"{driver}/**/*.py")):
            files[f"lib/{path.relative_to(packages).as_posix()}"] = path.read_bytes()
    solve(files)


def test_the_source_zip_fits_a_pico_w(levmod, tmp_path):
    levmod("pack", "-o", tmp_path / "source.zip", "--source")
    with ZipFile(tmp_path / "source.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    files |= {"settings.toml": image.files()["settings.toml"], "boot_out.txt": bytes(200)}
    assert volume.build(files, models.BY_ID["raspberry_pi_pico_w"].drive_bytes).free > 0


def test_no_board_has_less_room_than_the_table_says(levmod, tmp_path):
    rows = re.findall(r"`(\w+)` \| [\d,]+ KB \| ([\d,]+) KB", BOARDS)
    assert len(rows) == 5
    for board, free in rows:
        _, out, _ = levmod("pack", "-o", tmp_path / "a.uf2", "--board", board, "--json")
        assert 0 <= json.loads(out)["free_bytes"] // 1024 - int(free.replace(",", "")) < 20


@pytest.mark.parametrize("link", ["none", "wires", "uart", "ktane-hw"])
def test_the_lines_for_the_rp2040_zero_use_only_its_edge(levmod, tmp_path, link):
    section = BOARDS.partition("## RP2040-Zero")[2].partition("\n## ")[0]
    always, for_can = map(textwrap.dedent, re.findall(r"(?m)(?:^    .*\n)+", section))
    assert always.strip() == models.ZERO_LINE
    lines = always + (for_can if link == "ktane-hw" else f'LINK = "{link}"\n')
    (tmp_path / "settings.toml").write_text(lines + 'EDGEWORK = "2B 1H // KT4NE8"')
    status, out, error = levmod("check", tmp_path, "--json")
    assert (status, error, json.loads(out)["settings"]["LINK"]) == (0, "", link)
    assert ZERO_EDGE >= set(re.findall(r"GP\d+", out)) >= {"GP4", "GP28"}
