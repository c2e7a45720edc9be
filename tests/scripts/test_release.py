"""What `make release` leaves in dist/."""

import hashlib
import re
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from device.flash.fake_drives import banner, contents, fill, uf2
from levmod import VERSION
from levmod_device.flash import models
from levmod_web.one_file.scripts import PACKAGES

ROOT = Path(__file__).parents[2]
WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text()
BOARDS = re.search("for board in (.*); do", WORKFLOW)[1].split()


NOTICE_FILES = runpy.run_path(str(ROOT / "scripts/circuitpython_notices.py"))["FILES"].values()


def downloads(folder):
    """What the workflow fetches, in outline."""
    for model in map(models.BY_ID.get, BOARDS):
        family = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}[model.chip]
        name = f"adafruit-circuitpython-{model.id}-en_US-10.2.1.uf2"
        fill(folder, {name: uf2(banner(model.name), family)})
    source = {name: f"/* Of {name}. */\n// Terms.\nint code;".encode() for name in NOTICE_FILES}
    fill(folder / "source", source)
    return folder


def release(*folders):
    command = [sys.executable, ROOT / "scripts/release.py", *folders]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.skipif(not PACKAGES.is_dir(), reason="needs Node.js, and `make node_modules`")
def test_the_workflows_downloads_make_a_whole_release(tmp_path):
    done = release(tmp_path / "dist", downloads(tmp_path / "downloads"))
    assert done.returncode == 0, done.stderr
    files = contents(tmp_path / "dist")
    sums = [line.split("  ") for line in files.pop("SHA256SUMS").decode().splitlines()]
    assert {name: digest for digest, name in sums} == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    assert set(files) == {
        *(f"levmod-{board}{kind}.uf2" for board in BOARDS for kind in ("", "-drive-only")),
        *("levmod-source.zip", "CircuitPython-LICENSES.txt"),
        *("levmod.zip", "manual.pdf", "manual-letter.pdf", "levmod.html"),
        *("carrier-gerbers.zip", "print-files.zip", "Levmod-arduino.zip"),
        f"ktane_levenshtein-{VERSION}-py3-none-any.whl",
    }
    assert banner("Raspberry Pi Pico W") in files["levmod-raspberry_pi_pico_w.uf2"]
    notices = files["CircuitPython-LICENSES.txt"]
    assert b"Of ports/raspberrypi/sdk/LICENSE.TXT" in notices
    assert b"Of lib/tlsf/tlsf.c. */\n// Terms.\n\n==" in notices
    for board in BOARDS:
        data = files[f"levmod-{board}.uf2"]
        assert notices in b"".join(data[at + 32 : at + 288] for at in range(0, len(data), 512))
    with zipfile.ZipFile(tmp_path / "dist/print-files.zip") as printed:
        assert printed.read("case.stl") == (ROOT / "hardware/case/case.stl").read_bytes()
    with zipfile.ZipFile(tmp_path / "dist/Levmod-arduino.zip") as library:
        assert "Levmod/library.properties" in library.namelist()


def test_a_missing_download_is_named_before_anything_is_built(tmp_path):
    done = release(tmp_path / "dist", tmp_path)
    assert done.returncode == 1 and "must hold one adafruit-circuitpython-" in done.stderr
    assert not (tmp_path / "dist").exists()


def test_circuitpython_is_not_released_without_a_notice(tmp_path):
    (downloads(tmp_path) / "source/lib/tinyusb/LICENSE").unlink()
    done = release(tmp_path / "dist", tmp_path)
    assert done.returncode == 1 and "the notice for TinyUSB" in done.stderr
    assert not (tmp_path / "dist").exists()
