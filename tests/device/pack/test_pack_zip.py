"""The zip, and what it and `levmod flash` make of a drive that is in use."""

import os
import re
import shutil
import zipfile
from types import SimpleNamespace

import pytest

from device.flash.fake_drives import (
    COMPILED,
    SOURCE,
    STALE,
    USERS,
    as_source,
    contents,
    fill,
    fresh_drive,
    released,
)
from levmod import MANIFEST, VERSION
from levmod_device import image

# The first release's drive has a deck, and plays the other game.
IDLE_DECK = "Note: DECK_FILE is a list for the game verbal, which GAME leaves out.\n"


@pytest.fixture
def unzip(pack, tmp_path, monkeypatch):
    def run(*flags, version=SOURCE):
        with monkeypatch.context() as patch:
            patch.setattr(image, "files", lambda: dict(version))
            with zipfile.ZipFile(pack("a.zip", *flags)) as archive:
                archive.extractall(tmp_path / "drive")
        return contents(tmp_path / "drive")

    return run


@pytest.fixture
def flash(levmod, tmp_path):
    def run():
        status, out, error = levmod("flash", tmp_path / "drive")
        assert (status, error.removeprefix(IDLE_DECK)) == (0, "")
        return out

    return run


@pytest.fixture(params=["62fdd55", "2b0a097"])
def released_drive(request, tmp_path):
    return released(tmp_path / "drive", request.param)


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_the_zip_alone_solves_a_round(unzip, solve, flags):
    files = unzip(*flags)
    assert any(name.endswith(".mpy") for name in files) == (not flags)
    outside = {name for name in files if not name.startswith(("lib/levmod/", "lib/adafruit_"))}
    assert outside == {"boot.py", "code.py", "settings-example.toml"}
    assert files["settings-example.toml"] == SOURCE["settings.toml"]
    solve(files)


def test_the_zip_has_a_licence_for_each_driver_and_only_the_parts_in_use(unzip):
    files = unzip()
    licences = files["lib/levmod/LICENSES.txt"].decode()
    drivers = set(re.findall(r"adafruit_\w+", " ".join(files)))
    for driver in drivers:
        assert driver.replace("_", "-circuitpython-") in licences
    assert licences.count("Permission is hereby granted") == len(drivers) + 1 == 3
    assert "lib/levmod/core/games/levenshtein/SCOWL.txt" in files


def test_settings_go_into_a_zip_when_asked_for(unzip, solve, tmp_path):
    files = unzip("--settings", fill(tmp_path / "host", USERS))
    assert USERS.items() <= files.items()
    solve(files)


def test_flash_finds_nothing_to_do_after_an_unzip(unzip, flash, tmp_path):
    fresh_drive(tmp_path / "drive", USERS)
    files = unzip()
    assert "already" in flash()
    assert contents(tmp_path / "drive") == files


def test_flash_tells_its_own_files_from_edits_after_several_unzips(unzip, flash, tmp_path):
    drive = fresh_drive(tmp_path / "drive", USERS)
    unzip(version=SOURCE | {"lib/levmod/first.txt": b"1", "lib/levmod/edited.txt": b"1"})
    unzip(version=SOURCE | {"lib/levmod/second.txt": b"2", "lib/levmod/LICENSES.txt": b"2"})
    fill(drive, {"lib/levmod/edited.txt": b"# mine"})
    *steps, note = flash().splitlines()[1:-2]
    assert "no longer uses lib/levmod/edited.txt" in note
    assert sorted(" ".join(line.split()) for line in steps) == [
        "remove lib/levmod/first.txt",
        "remove lib/levmod/second.txt",
        "write lib/levmod/LICENSES.txt",
    ]
    assert [name for name in contents(drive) if "manifest" in name] == [MANIFEST]
    assert contents(drive)["lib/levmod/edited.txt"] == b"# mine"


@pytest.mark.parametrize("ways", ["flash", "unzip", "unzip flash"])
def test_a_released_drive_upgrades_with_nothing_lost(
    levmod, released_drive, unzip, flash, solve, tmp_path, ways
):
    settings = levmod("check", fill(tmp_path / "host", USERS), "--json")
    for way in ways.split():
        {"flash": flash, "unzip": unzip}[way]()
    files = contents(released_drive)
    assert (COMPILED | USERS).items() <= files.items()
    assert levmod("check", released_drive, "--json") == settings
    solve(files)
    if "flash" in ways:
        others = contents(fresh_drive(tmp_path / "fresh")).keys() | {"settings-example.toml"}
        assert files.keys() - others <= {*COMPILED, *USERS, MANIFEST}
        assert "already" in flash()


def test_flash_upgrades_a_drive_as_full_as_a_release_would_pack_it(
    released_drive, flash, monkeypatch
):
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_frsize=512))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=15 * 1024))
    flash()
    assert COMPILED["code.py"] == contents(released_drive)["code.py"]


def test_nothing_of_another_compiled_version_runs(unzip, solve, tmp_path):
    """Not even a package that has since become a module, which would outrank it."""
    modules = [name.replace(VERSION, "0.0.1") for name in COMPILED if VERSION in name]
    packages = [name.removesuffix(".mpy") + "/__init__.py" for name in modules]
    fresh_drive(tmp_path / "drive", dict.fromkeys(modules + packages, STALE) | USERS)
    solve(unzip())


def test_source_copied_over_compiled_files_runs_with_their_drivers(unzip, solve):
    files = {name: STALE if VERSION in name else data for name, data in unzip().items()}
    source = {name: data for name, data in SOURCE.items() if "adafruit_" not in name}
    del source["settings.toml"]
    solve(files | source)


def test_a_half_unpacked_zip_says_so_and_runs_nothing_of_the_old(
    released_drive, unzip, make_board, monkeypatch
):
    files = unzip()
    firmware = [name for name in COMPILED if VERSION in name]
    monkeypatch.setattr(image, "files", dict)
    for arrived in (1, len(firmware) // 2):
        half = {name: data for name, data in files.items() if name not in firmware[arrived:]}
        board = make_board(files=as_source(half), boot=False, stretch=False)
        board.power_on()
        board.wait(500)
        assert re.search("levmod: (UPDATE LEVMOD|MISSING)", " ".join(board.pico.console))
