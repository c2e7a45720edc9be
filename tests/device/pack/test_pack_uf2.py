"""`levmod pack -o FILE.uf2`, through a model of the boot ROM and other people's FAT tools."""

import json
import os
import re
import struct
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from boot_rom import ABSOLUTE, FLASH, RP2040, RP2350, blocks, receive

from device.flash.fake_drives import COMPILED, banner, contents, fill, uf2
from levmod_device.flash import models
from levmod_device.flash import uf2 as uf2_format

MIB = 1024 * 1024
HOST = Path(__file__).parents[2] / "fixtures/62fdd55/drive"
PICO_W = "raspberry_pi_pico_w"

# The name, chip, drive's offset and the least flash that it can have, from its mpconfigboard files.
BOARDS = {
    "raspberry_pi_pico": ("Raspberry Pi Pico", "RP2040", 0x100000, 2 * MIB),
    PICO_W: ("Raspberry Pi Pico W", "RP2040", 0x181000, 2 * MIB),
    "raspberry_pi_pico2": ("Raspberry Pi Pico 2", "RP2350", 0x100000, 4 * MIB),
    "raspberry_pi_pico2_w": ("Raspberry Pi Pico 2 W", "RP2350", 0x181000, 4 * MIB),
    "waveshare_rp2040_zero": ("Waveshare RP2040-Zero", "RP2040", 0x100000, 2 * MIB),
    "adafruit_feather_rp2040": ("Adafruit Feather RP2040", "RP2040", 0x100000, 2 * MIB),
    "adafruit_fruit_jam": ("Adafruit Fruit Jam", "RP2350", 0x300000, 4 * MIB),
}


def program(pages=35, **build):
    """Like CircuitPython, it ends part of the way through a sector."""
    return (banner(**build) + b"\0" + Random(0).randbytes(pages * 256))[: pages * 256]


def drive_of(path, board="raspberry_pi_pico"):
    _, chip, start, size = BOARDS[board]
    return receive(path.read_bytes(), chip, size)[start:]


@pytest.mark.parametrize("board", BOARDS)
def test_one_drag_takes_a_used_board_to_a_solved_round(pack, read_drive, solve, tmp_path, board):
    name, chip, start, size = BOARDS[board]
    code = program(board=name, chip=chip.lower())
    fill(tmp_path, {"cp.uf2": uf2(code, RP2040 if chip == "RP2040" else RP2350)})
    flags = ("--board", board, "--circuitpython", tmp_path / "cp.uf2", "--settings", HOST)
    flash = receive(pack("a.uf2", *flags).read_bytes(), chip, size)
    assert flash.startswith(code)
    assert struct.unpack_from("<H", flash, start + 19)[0] * 512 == size - start
    files = read_drive(flash[start:])
    own = {name: (HOST / name).read_bytes() for name in ("settings.toml", "words.txt", "deck.txt")}
    assert (COMPILED | own).items() <= files.items()
    solve(files)


def test_a_drive_alone_leaves_circuitpython_and_is_flashs_own(levmod, pack, read_drive, tmp_path):
    flash = receive(pack("a.uf2").read_bytes(), "RP2040", 2 * MIB)
    assert set(flash[:MIB]) == {0x5A}
    assert COMPILED.items() <= read_drive(flash[MIB:]).items()
    assert "already" in levmod("flash", "--to", tmp_path / "drive")[1]


def renumbered(data):
    every = blocks(data)
    return b"".join(
        block[:20] + struct.pack("<2I", number, len(every)) + block[28:]
        for number, block in enumerate(every)
    )


def test_joining_naively_loses_pages_on_an_rp2040(pack):
    drive = pack("a.uf2")
    volume, appended = drive_of(drive), uf2(program()) + drive.read_bytes()
    assert set(receive(appended, "RP2040", 2 * MIB)[MIB:]) == {0x5A}  # It restarts too soon.
    damaged = receive(renumbered(appended), "RP2040", 2 * MIB)[MIB:]
    assert damaged[:512] == b"\xff" * 512 != volume[:512]
    aligned = uf2(program(pages=32)) + drive.read_bytes()
    assert receive(renumbered(aligned), "RP2040", 2 * MIB)[MIB:] == volume


@pytest.mark.parametrize("chip", ["RP2040", "RP2350"])
def test_any_scatter_of_pages_arrives_whole(chip):
    rng = Random(1)
    for _ in range(50):
        places = rng.sample(range(0, 65536, 256), rng.randrange(1, 60))
        pages = {FLASH + at: rng.randbytes(256) for at in places}
        flash = receive(uf2_format.encode(pages, chip), chip, 65536)
        assert {FLASH + at: flash[at : at + 256] for at in places} == pages


def test_the_block_for_erratum_e10_is_not_taken_for_the_program(pack, tmp_path):
    code = uf2(program(board="Raspberry Pi Pico 2", chip="rp2350a"), RP2350)
    fill(tmp_path, {"a": code, "b": uf2(bytes(512), ABSOLUTE, 0x10FFFF00)[:512] + code})
    flags = ("--board", "raspberry_pi_pico2", "--circuitpython")
    plain, marked = (pack(f"{name}.uf2", *flags, tmp_path / name) for name in "ab")
    assert plain.read_bytes() == marked.read_bytes()


@pytest.mark.parametrize("name", ["a.uf2", "a.zip"])
def test_the_bytes_are_the_same_at_another_time_in_another_process(pack, tmp_path, name):
    main = "import sys; from levmod_tools.cli import main; sys.exit(main())"
    command = [sys.executable, "-P", "-c", main, "pack", "-o", tmp_path / f"other-{name}"]
    command += ["--board", models.PICO]
    subprocess.run(command, check=True, env=os.environ | {"TZ": "XXX-13"})
    assert pack(name).read_bytes() == (tmp_path / f"other-{name}").read_bytes()


def test_a_pico_w_has_30_kb_to_spare_with_the_can_link(levmod, read_drive, fat_tool, tmp_path):
    _, out, _ = levmod("pack", "-o", tmp_path / "a.uf2", "--board", PICO_W, "--json")
    assert COMPILED.items() <= read_drive(drive_of(tmp_path / "a.uf2", PICO_W)).items()
    report = fat_tool("fsck.fat", "-n", "-v", tmp_path / "drive.img")
    assert "512 bytes per cluster" in report
    used, total = map(int, re.search(r"(\d+)/(\d+) clusters", report).groups())
    assert json.loads(out)["free_bytes"] == (total - used) * 512 >= 30 * 1024


def test_lists_that_do_not_fit_are_refused(refused):
    padding = (b"#" * 63 + b"\n") * 3000
    files = {name: (HOST / name).read_bytes() + padding for name in ("words.txt", "deck.txt")}
    files["settings.toml"] = (HOST / "settings.toml").read_bytes()
    error = refused(files, "--board", PICO_W, "--settings", "settings.toml")
    assert "do not fit the Raspberry Pi Pico W's 508 KB" in error


def test_source_that_leaves_no_room_is_not_blamed_on_lists(refused):
    error = refused({}, "--board", PICO_W, "--source")
    assert "pack the compiled files" in error and "lists" not in error


def test_lists_are_found_as_the_board_finds_them(pack, read_drive, tmp_path):
    settings = b"\xef\xbb\xbfword_file = 'LIB/Year 4/My Words.TXT'\r\n"
    words = b"scone\r\nmuffin\r\n"
    fill(tmp_path / "host", {"mine.toml": settings, "lib/year 4/my words.txt": words})
    files = read_drive(drive_of(pack("a.UF2", "--settings", tmp_path / "host/mine.toml")))
    assert (files["settings.toml"], files["lib/year 4/My Words.TXT"]) == (settings, words)


@pytest.fixture
def refused(levmod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *argv):
        before = contents(fill(tmp_path, files | {"a.uf2": b"an earlier pack"}))
        status, out, error = levmod("pack", "-o", "a.uf2", *argv)
        assert (status, out, error.count("\n")) == (2, "", 1)
        assert contents(tmp_path) == before
        return error

    return run


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<!doctype html>" * 100, "not a UF2"),
        (uf2(program())[:-512], "cut short"),
        (uf2(program())[:-1], "cut short"),
        (uf2(program())[512:], "cut short"),
        (uf2(program(board="Raspberry Pi Pico 2"), RP2350), "but for the Raspberry Pi Pico 2"),
        (uf2(program(board="Raspberry Pi Pico W")), f"give --board {PICO_W}"),
        (uf2(program(board="Home-made")), "for the Home-made, not the Raspberry Pi Pico"),
        (uf2(program(version="9.1.4")), "older than 9.2"),
        (uf2(program(version="11.0.0")), "where CircuitPython 11.0.0 keeps its drive"),
        (uf2(b"MicroPython v1.27.0"), "this is MicroPython"),
        (uf2(bytes(900)), "not CircuitPython"),
        (uf2(program(pages=4097)), "holds more than CircuitPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_wrong_download_is_refused_with_its_cause(refused, data, cause):
    assert cause in refused({"cp.uf2": data}, "--circuitpython", "cp.uf2")


@pytest.mark.parametrize(
    ("files", "flags", "cause"),
    [
        ({}, "--board pico_w", f"{PICO_W}?"),
        ({}, "--board raspbery_pi_pico", "did you mean raspberry_pi_pico"),
        ({}, "", "needs --board"),
        ({}, "-o a.img", "must end in .zip or .uf2"),
        ({}, "-o absent/a.zip", "is not a folder"),
        ({}, "-o a.zip --circuitpython a.uf2", "not in a .zip"),
        ({}, "--circuitpython a.uf2", "give another name"),
        ({}, "-o a.zip --settings absent.toml", "No such file"),
        ({"s": b"SOUND = loud"}, "-o a.zip --settings s", "'loud'"),
        ({"s": b'WORD_FILE = "w.txt"'}, "-o a.zip --settings s", "w.txt"),
        ({"s": b'WORD_FILE = "w.txt"', "w.txt": b"scone\nno\n"}, "-o a.zip --settings s", "line 2"),
        (
            {"s": 'WORD_FILE = "词"'.encode(), "词": b"scone\nmuffin"},
            "-o a.zip --settings s",
            "rename it",
        ),
    ],
)
def test_bad_flags_and_settings_are_refused(refused, files, flags, cause):
    assert cause in refused(files, *flags.split())


def test_the_command_says_what_the_file_will_do(levmod, tmp_path):
    assert "replaces everything" in levmod("pack", "-o", tmp_path / "a.uf2", "--board", PICO_W)[1]
    assert "replaces" not in levmod("pack", "-o", tmp_path / "a.zip")[1]
    status, out, error = levmod(
        "pack", "-o", tmp_path / "a.uf2", "--json", "--board", " Waveshare_RP2040_Zero"
    )
    result = json.loads(out)
    assert (status, result["board"], result["replaces_drive"]) == (0, models.ZERO, True)
    assert models.ZERO_LINE in error


def test_every_model_has_a_name_of_its_own_and_at_least_a_pico_ws_room():
    assert len(models.BY_NAME) == len(models.BY_ID) > 150
    for model in models.BY_ID.values():
        assert model.drive_start % 4096 == 0
        assert model.drive_bytes >= models.BY_ID[PICO_W].drive_bytes
        assert (model.drive_start + model.drive_bytes - FLASH) / MIB in (2, 4)


@pytest.mark.parametrize(
    "board",
    [
        *(f"pimoroni_{name}" for name in ("interstate75", "motor2040", "plasma2040", "servo2040")),
        *("waveshare_rp2040_lcd_1_28", "wiznet_w5100s_evb_pico2"),
    ],
)
def test_a_drive_fits_the_2_mb_that_pico_sdk_gives_these_boards(board):
    model = models.BY_ID[board]
    assert model.drive_start + model.drive_bytes == FLASH + 2 * MIB
