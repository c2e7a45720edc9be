"""Which drives `levmod flash` takes for a board, and how it installs CircuitPython."""

import errno
import os
import shutil
import sys
import time
from types import SimpleNamespace

import pytest
from fake_drives import COMPILED, SOURCE, banner, bootloader, contents, fill, fresh_drive, uf2

from levmod_device.flash import bootloader as bootloader_module
from levmod_device.flash.folder import Folder

CIRCUITPYTHON = uf2(bytes(500) + banner() + bytes(500))
RP2350 = 0xE48BFF59


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def installed(root):
    return COMPILED.items() <= contents(root).items()


@pytest.fixture
def refused(levmod, tmp_path):
    """Run the command, expecting one line of refusal and no change to any file."""

    def run(status, *argv):
        before = contents(tmp_path)
        got, _, error = levmod("flash", *argv)
        assert (got, error.count("\n")) == (status, 1)
        assert contents(tmp_path) == before
        return error

    return run


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_the_drive_is_found_whatever_its_label(levmod, tmp_path, mounts, fstype):
    stick = mounts.add(fill(tmp_path / "CIRCUITPY", {"holiday.jpg": b"x"}), fstype)
    mounts.add(fresh_drive(tmp_path / "backup"), "nfs")
    mounts.add(tmp_path / "empty card reader", "")
    drive = mounts.add(fresh_drive(tmp_path / "MY BOMB"), fstype, "sdb1")
    mounts.add(drive, fstype, "sdb1")
    status, out, _ = levmod("flash")
    assert status == 0
    assert f"{drive} is a Raspberry Pi Pico with CircuitPython 10.2.1" in out
    assert installed(drive)
    assert contents(stick) == {"holiday.jpg": b"x"}


def test_no_board(refused):
    assert "data cable" in refused(1)


@pytest.mark.parametrize("second", [fresh_drive, bootloader])
def test_two_boards_need_a_choice(levmod, refused, tmp_path, mounts, second):
    one, two = mounts.add(fresh_drive(tmp_path / "one")), mounts.add(second(tmp_path / "two"))
    assert f"{one} and {two}" in refused(1)
    assert levmod("flash", one)[0] == 0
    assert installed(one) and not installed(two)


def test_a_folder_that_is_no_board(refused, tmp_path):
    assert "no such drive" in refused(2, tmp_path / "gone")
    assert "use --to" in refused(2, tmp_path)
    fill(tmp_path, {"boot_out.txt": b"\xff\xfe rubbish"})
    assert "no Pico" in refused(2, tmp_path)
    assert "not a folder" in refused(2, "--to", tmp_path / "boot_out.txt")
    assert "not allowed with" in refused(2, tmp_path, "--to", tmp_path)
    assert "--uf2 needs a board" in refused(2, "--to", tmp_path, "--uf2", "x.uf2")


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        ({"version": "8.2.10"}, "8.2.10 is older than 9.2"),
        ({"version": "9.1.4"}, "circuitpython.org/board/raspberry_pi_pico/"),
        ({"version": "9.1.4", "board": "A new board"}, "circuitpython.org/downloads"),
        ({"board": "Adafruit Feather M4", "chip": "samd51j19"}, "Feather M4' has 'samd51j19'"),
    ],
)
def test_another_board_or_an_old_version(refused, tmp_path, build, cause):
    assert cause in refused(1, fresh_drive(tmp_path, **build))


@pytest.mark.parametrize(
    "build",
    [
        {"version": "9.2.0"},
        {"version": "10.3.0-alpha.4-12-gcd3da4a"},
        {"version": "11.0.0"},
        {"board": "Raspberry Pi Pico W"},
        {"board": "Raspberry Pi Pico 2", "chip": "rp2350a"},
        {"board": "Raspberry Pi Pico 2 W", "chip": "rp2350a"},
    ],
)
def test_what_is_accepted(levmod, tmp_path, build):
    status, out, _ = levmod("flash", fresh_drive(tmp_path, **build), "--dry-run")
    assert status == 0
    assert ("written for CircuitPython up to 10" in out) == (build == {"version": "11.0.0"})
    assert "docs/boards.md" not in out


@pytest.mark.parametrize(
    ("board", "chip", "note"),
    [
        ("Adafruit Feather RP2040", "rp2040", "by GPIO number"),
        ("Bradán Lane STUDIO Explorer Badge", "rp2040", "by GPIO number"),
        ("A board newer than our table", "rp2350b", "by GPIO number"),
        ("Waveshare RP2040-Zero", "rp2040", 'PIN_PIEZO = "GP28"'),
    ],
)
def test_any_other_rp2_board_gets_a_note_about_pins(levmod, tmp_path, board, chip, note):
    status, out, _ = levmod("flash", fresh_drive(tmp_path, board=board, chip=chip), "--dry-run")
    assert status == 0
    assert f"is a {board} with" in out and note in out


def test_a_later_circuitpython_gets_source_and_is_told_so(levmod, tmp_path):
    levmod("flash", fresh_drive(tmp_path))
    status, out, _ = levmod("flash", fill(tmp_path, {"boot_out.txt": banner(version="11.0.0")}))
    assert status == 0 and "gets source files" in out
    assert SOURCE.items() <= contents(tmp_path).items()
    assert not (tmp_path / "lib/levmod/compiled").exists()


def test_a_read_only_drive(refused, tmp_path):
    drive = fresh_drive(tmp_path / "drive")
    drive.chmod(0o555)
    assert "read-only" in refused(1, drive)
    drive.chmod(0o755)


@pytest.mark.parametrize("cluster", [512, 4096])
def test_a_drive_is_full_when_the_bytes_fit_but_not_the_clusters(
    levmod, refused, tmp_path, monkeypatch, cluster
):
    needed = sum(-(-len(data) // cluster) * cluster for data in COMPILED.values())
    assert needed - 1 > sum(map(len, COMPILED.values()))
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_frsize=cluster))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=needed - 1))
    assert "too full" in refused(1, fresh_drive(tmp_path))
    assert "too full" in refused(1, tmp_path, "--dry-run")
    needed += 40_000 + 30 * cluster  # For the folders, and the file in hand.
    assert levmod("flash", tmp_path)[0] == 0


@pytest.mark.parametrize(("kib", "cluster"), [(508, 512), (1024, 512), (3072, 1024), (15360, 2048)])
def test_on_windows_the_cluster_follows_from_the_drives_size(tmp_path, monkeypatch, kib, cluster):
    """The sizes are what FatFs's f_mkfs chooses."""
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(total=kib * 1024))
        patch.setattr(sys, "platform", "win32")
        found = Folder(tmp_path).cluster()
    assert found == cluster


@pytest.mark.parametrize(("board_id", "page"), [("RPI-RP2", "pico/"), ("RP2350", "pico2/")])
def test_a_bootloader_is_told_where_to_get_circuitpython(refused, tmp_path, mounts, board_id, page):
    mounts.add(bootloader(tmp_path / "RPI-RP2", board_id))
    assert f"https://circuitpython.org/board/raspberry_pi_{page}" in refused(1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a UF2"),
        (b"<!doctype html>" * 100, "not a UF2"),
        (CIRCUITPYTHON[:-4] + b"oops", "not a UF2"),
        (CIRCUITPYTHON[:-512], "cut short"),
        (CIRCUITPYTHON[:-100], "cut short"),
        (uf2(bytes(600), RP2350), "not for this board's RP2040"),
        (uf2(b"MicroPython v1.27.0"), "this is MicroPython"),
        (uf2(bytes(240) + banner(version="8.2.0")), "older than 9.2"),
        (uf2(banner(), start=0x10000080), "damaged"),
        (CIRCUITPYTHON * 4000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_uf2(refused, tmp_path, data, cause):
    fill(tmp_path, {"download.uf2": data})
    assert cause in refused(2, bootloader(tmp_path / "RPI-RP2"), "--uf2", tmp_path / "download.uf2")


@pytest.fixture
def download(tmp_path):
    return fill(tmp_path, {"download.uf2": CIRCUITPYTHON}) / "download.uf2"


@pytest.mark.parametrize("abruptly", [False, True])
def test_from_bootloader_to_levmod_in_one_command(
    levmod, tmp_path, mounts, monkeypatch, download, abruptly
):
    other = mounts.add(fresh_drive(tmp_path / "another board"))
    loader = mounts.add(bootloader(tmp_path / "RPI-RP2"))
    received = []

    def restart(descriptor):
        if loader.exists():
            received.extend(path.read_bytes() for path in loader.glob("*.uf2"))
            shutil.rmtree(loader)
            mounts.pop()
            if abruptly:
                raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", restart)
    monkeypatch.setattr(time, "sleep", lambda _: mounts.add(fresh_drive(tmp_path / "CIRCUITPY")))
    status, out, _ = levmod("flash", loader, "--uf2", download)
    assert (status, received) == (0, [CIRCUITPYTHON])
    assert "replug" in out
    assert installed(tmp_path / "CIRCUITPY") and not installed(other)


def test_a_pico_2_takes_its_uf2_with_the_extra_first_block(levmod, tmp_path):
    data = uf2(bytes(512), 0xE48BFF57)[:512] + uf2(
        bytes(900) + banner("Raspberry Pi Pico 2"), RP2350
    )
    loader = bootloader(fill(tmp_path, {"download.uf2": data}) / "RP2350", "RP2350")
    before = contents(tmp_path)
    status, out, _ = levmod("flash", loader, "--uf2", tmp_path / "download.uf2", "--dry-run")
    assert (status, contents(tmp_path)) == (0, before)
    assert "dry run" in out


def test_a_uf2_that_does_not_arrive(levmod, tmp_path, monkeypatch, download):
    loader = bootloader(tmp_path / "RPI-RP2")
    monkeypatch.setattr(bootloader_module, "RESTART_S", 0)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    status, _, error = levmod("flash", loader, "--uf2", download)
    assert status == 1 and "no CIRCUITPY drive has appeared" in error
    (loader / "circuitpython.uf2").unlink()
    (loader / "circuitpython.uf2").mkdir()
    status, _, error = levmod("flash", loader, "--uf2", download)
    assert status == 1 and "cannot write" in error


def test_ctrl_c_during_a_uf2_says_how_to_start_again(levmod, tmp_path, monkeypatch, download):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    status, _, error = levmod(
        "flash", bootloader(tmp_path / "RPI-RP2"), "--uf2", tmp_path / "*.uf2"
    )
    assert status == 130 and "half installed; hold BOOTSEL" in error


def test_a_uf2_needs_bootloader_mode(refused, tmp_path, download):
    assert "BOOTSEL" in refused(1, fresh_drive(tmp_path / "CIRCUITPY"), "--uf2", download)
