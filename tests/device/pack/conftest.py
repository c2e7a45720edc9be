"""Packs, independent tools that read them back, and a board that has nothing but their files."""

import os
import shutil
import subprocess

import pytest

from device.flash.fake_drives import as_source, contents
from levmod_device import image
from levmod_device.flash.models import PICO


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def pack(levmod, tmp_path):
    def run(name, *flags):
        status, _, error = levmod("pack", "-o", tmp_path / name, "--board", PICO, *flags)
        assert status == 0, error
        return tmp_path / name

    return run


@pytest.fixture
def fat_tool():
    def run(name, *argv):
        program = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
        if not program:
            pytest.skip("needs dosfstools and mtools")
        return subprocess.run([program, *argv], check=True, capture_output=True, text=True).stdout

    return run


@pytest.fixture
def read_drive(fat_tool, tmp_path):
    """The files of a sound FAT volume, which stay in drive/, beside drive.img."""

    def read(volume):
        path, folder = tmp_path / "drive.img", tmp_path / "drive"
        path.write_bytes(volume)
        assert len(fat_tool("fsck.fat", "-n", path).splitlines()) == 2  # Its version and a count.
        assert fat_tool("mlabel", "-i", path, "-s", "::").split()[-1] == "CIRCUITPY"
        fat_tool("mcopy", "-i", path, "-s", "::", folder)
        return contents(folder)

    return read


@pytest.fixture
def solve(kitten, monkeypatch):
    """Play SITTING and KITTEN, by the files' own settings if they have any."""

    def play(files):
        with monkeypatch.context() as patch:
            patch.setattr(image, "files", dict)  # Or the simulator would supply what is missing.
            board = kitten(files=as_source(files))
        board.tap("START")
        assert sorted(board.rows) == ["KITTEN", "SITTING"]
        board.tap("1 8 SUB")
        assert (board.state, board.strikes) == ("solved", 0)
        board.power_off()

    return play
