"""What `levmod flash` does about macOS, which is stood in for by its version and its mounts."""

import errno
import os
import platform

import psutil
import pytest
from fake_drives import COMPILED, contents, fresh_drive


@pytest.fixture
def syncs(monkeypatch, tmp_path):
    """The names on the drive at each sync of the whole system."""
    seen = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(os, "sync", lambda: seen.append(set(contents(tmp_path))), raising=False)
    return seen


@pytest.fixture
def macos(monkeypatch, syncs):
    return lambda release: monkeypatch.setattr(platform, "mac_ver", lambda: (release, (), ""))


@pytest.mark.skipif(psutil.WINDOWS, reason="Windows is not asked for every drive")
def test_a_lifs_drive_is_found(levmod, tmp_path, mounts):
    mounts.add(fresh_drive(tmp_path), "lifs", "fat://disk4s1/CIRCUITPY")
    status, out, _ = levmod("flash", "--dry-run")
    assert status == 0 and f"{tmp_path} is a Raspberry Pi Pico" in out


@pytest.mark.parametrize(
    ("release", "delays", "slow"),
    [
        ("", False, False),
        ("13.7.1", False, False),
        ("14.0", True, False),
        ("14.3.1", True, False),
        ("14.4", False, True),
        ("15.1.1", False, True),
        ("15.2", False, False),
    ],
)
def test_only_the_faulty_releases_are_warned_of(levmod, tmp_path, macos, release, delays, slow):
    macos(release)
    out = levmod("flash", fresh_drive(tmp_path), "--dry-run")[1]
    assert ("holds writes back" in out, "very slowly" in out) == (delays, slow)


@pytest.mark.skipif(psutil.WINDOWS, reason="Windows cannot sync a folder")
def test_delayed_writes_are_pushed_out_and_the_drive_must_be_ejected(
    levmod, tmp_path, macos, syncs
):
    macos("15.2")
    levmod("flash", fresh_drive(tmp_path))
    assert syncs == []
    macos("14.2")
    (tmp_path / "lib/levmod/LICENSES.txt").unlink()
    status, out, _ = levmod("flash", tmp_path)
    assert status == 0 and "Now eject the drive and replug" in out
    assert "lib/levmod/LICENSES.txt" not in syncs[0] and set(COMPILED) <= syncs[-1]


def test_a_failed_write_names_the_remedy(levmod, tmp_path, macos, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)
    for release, named in (("14.2", True), ("15.2", False)):
        macos(release)
        status, _, error = levmod("flash", fresh_drive(tmp_path))
        assert (status, "remount" in error) == (1, named)
