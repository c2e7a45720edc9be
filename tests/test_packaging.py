"""What a user installs must work far from the checkout."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from levmod_device import image

ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(params=["wheel", pytest.param("git", marks=pytest.mark.slow)])
def installed(request, tmp_path):
    """The `levmod` script of a new environment, which borrows only the dependencies from ours."""
    pip = (sys.executable, "-m", "pip", "--quiet")
    if request.param == "wheel":
        source = ROOT
    elif shutil.which("git") and (ROOT / ".git").exists():
        source = "git+" + ROOT.as_uri()
    else:
        pytest.skip("needs git and a clone")
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", source, cwd=tmp_path)
    home = tmp_path / "environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    scripts = Path(paths["scripts"])
    (wheel,) = tmp_path.glob("*.whl")
    run(*pip, "--python", home, "install", "--no-deps", wheel, cwd=tmp_path)
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays hidden.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = run(scripts / "python", "-c", "import levmod; print(levmod.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(home)
    return scripts / "levmod"


def test_an_installed_copy_flashes_plays_prints_and_tests(installed, serve, tmp_path):
    run(installed, "flash", "--to", "image", cwd=tmp_path)
    assert [
        name for name in image.compiled(image.files()) if not (tmp_path / "image" / name).is_file()
    ] == []
    run(installed, "pack", "-o", "drive.uf2", "--board", "raspberry_pi_pico", cwd=tmp_path)
    assert (tmp_path / "drive.uf2").read_bytes().startswith(b"UF2")
    seen = run(installed, "run", "--game", "verbal", "--keys", "START", "--json", cwd=tmp_path)
    assert json.loads(seen)["state"] == "playing"
    run(installed, "deal", "--seed", "1", "--count", "2", "--pdf", "kit.pdf", cwd=tmp_path)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")

    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/pytest.md").read_text(), re.DOTALL)
    (tmp_path / "test_module.py").write_text(example[1])
    pytest_there = (installed.with_name("python"), "-m", "pytest")
    assert "2 passed" in run(*pytest_there, cwd=tmp_path)
    with serve() as device:
        assert "2 passed" in run(*pytest_there, "--levmod-port", device, cwd=tmp_path)

    command = [installed, "play", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip().rstrip("/")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<script" in direct.open(url).read()
            assert direct.open(url + "/manual.pdf").read().startswith(b"%PDF")
        finally:
            server.kill()
