"""The zip, and what it and `levmod flash` make of a drive that is in use."""

import hashlib
import json
import zipfile
from pathlib import Path

import pytest

from device.flash.fake_drives import contents, fill, fresh_drive
from levmod import MANIFEST
from levmod_device import image

FIRST = contents(Path(__file__).parents[2] / "fixtures/62fdd55/drive")
USERS = {name: FIRST[name] for name in ("settings.toml", "words.txt", "deck.txt")}
NEW = image.files()


@pytest.fixture
def unzip(pack, tmp_path, monkeypatch):
    def run(*flags, version=NEW):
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
        assert (status, error) == (0, "")
        return out

    return run


@pytest.fixture
def first_drive(tmp_path):
    """As 62fdd55 flashed it. Where the fixture lacks a file, one that cannot run stands in."""
    files = dict(FIRST)
    for name, (digest,) in json.loads(FIRST[MANIFEST])["files"].items():
        if name not in files:
            files[name] = b"raise SystemExit('a file of the first version')\n"
            stand_in = hashlib.sha256(files[name]).hexdigest()[:16]
            files[MANIFEST] = files[MANIFEST].replace(digest.encode(), stand_in.encode())
    assert "lib/levmod/shelf.py" in files.keys() - NEW.keys()
    return fresh_drive(tmp_path / "drive", files)


def test_the_zip_alone_solves_a_round(unzip, solve):
    files = unzip()
    assert "settings.toml" not in files
    assert files["settings-example.toml"] == NEW["settings.toml"]
    solve(files)


def test_the_zip_has_a_licence_for_each_driver_and_only_the_parts_in_use(unzip):
    files = unzip()
    licences = files["lib/levmod/LICENSES.txt"].decode()
    drivers = {name.split("/")[1].removesuffix(".py") for name in files if "adafruit_" in name}
    for driver in drivers:
        assert driver.replace("_", "-circuitpython-") in licences
    assert licences.count("Permission is hereby granted") == len(drivers) + 1 == 5
    assert "lib/levmod/core/games/levenshtein/SCOWL.txt" in files
    assert "lib/adafruit_ht16k33/segments.py" not in files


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
    unzip(version=NEW | {"lib/levmod/first.py": b"# 1", "lib/levmod/edited.py": b"# 1"})
    unzip(version=NEW | {"lib/levmod/second.py": b"# 2", "lib/levmod/parts/font.py": b"# 2"})
    fill(drive, {"lib/levmod/edited.py": b"# mine"})
    assert sorted(" ".join(line.split()) for line in flash().splitlines()[1:-2]) == [
        "remove lib/levmod/first.py",
        "remove lib/levmod/second.py",
        "write lib/levmod/parts/font.py",
    ]
    assert [name for name in contents(drive) if "manifest" in name] == [MANIFEST]
    assert contents(drive)["lib/levmod/edited.py"] == b"# mine"


@pytest.mark.parametrize("ways", ["flash", "unzip", "unzip flash"])
def test_the_first_version_upgrades_with_nothing_lost(
    levmod, first_drive, unzip, flash, solve, tmp_path, ways
):
    settings = levmod("check", fill(tmp_path / "host", USERS), "--json")
    for way in ways.split():
        {"flash": flash, "unzip": unzip}[way]()
    files = contents(first_drive)
    assert (NEW | USERS).items() <= files.items()
    assert levmod("check", first_drive, "--json") == settings
    solve(files)
    if "flash" in ways:
        others = contents(fresh_drive(tmp_path / "fresh")).keys() | {"settings-example.toml"}
        assert files.keys() - others <= {*NEW, *USERS, MANIFEST}
        assert "already" in flash()
