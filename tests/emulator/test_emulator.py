"""What can be checked without CircuitPython: the flag, its refusals, and the emulator's wiring."""

import shutil
import struct
import sys
from itertools import combinations
from random import Random

import pytest
import setups

from levmod import pins
from levmod.core.games import MIXED
from levmod.core.problem import Problem
from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.flash import models, uf2
from levmod_sim.emulator import node, program
from levmod_sim.emulator.pico import EmulatedPico
from levmod_sim.pico.clock import Clock

PICO = "Adafruit CircuitPython 10.2.1 on 2026-05-01; Raspberry Pi Pico with rp2040"
COMMANDS = pytest.mark.parametrize("command", [("run", "--keys", "START"), ("serve",)])


def download(folder, banner=PICO, chip="RP2040"):
    path = folder / "circuitpython.uf2"
    path.write_bytes(uf2.encode({models.FLASH: banner.encode().ljust(uf2.PAGE, b"\0")}, chip))
    return path


def refusal(result):
    status, out, err = result
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


@COMMANDS
@pytest.mark.parametrize(
    ("banner", "chip", "cause"),
    [
        (
            PICO.replace("Pico with rp2040", "Pico 2 with rp2350a"),
            "RP2350",
            "emulator is an RP2040",
        ),
        (PICO.replace("10.2.1", "8.2.0"), "RP2040", "8.2.0"),
        (PICO.replace("Raspberry Pi Pico", "Home Made"), "RP2040", "does not know the Home Made"),
        ("MicroPython v1.27.0", "RP2040", "this is MicroPython"),
        ("Blink", "RP2040", "not CircuitPython"),
    ],
)
def test_a_wrong_download_is_refused(levmod, tmp_path, command, banner, chip, cause):
    assert cause in refusal(levmod(*command, "--emulate", download(tmp_path, banner, chip)))


def test_a_file_that_is_no_download_is_refused(levmod, tmp_path):
    run, path = ("run", "--keys", "START", "--emulate"), download(tmp_path)
    assert levmod("pack", "-o", tmp_path / "packed.uf2", "--circuitpython", path)[0] == 0
    assert "more than CircuitPython" in refusal(levmod(*run, tmp_path / "packed.uf2"))
    assert "gone.uf2" in refusal(levmod(*run, tmp_path / "gone.uf2"))
    path.write_text("<html>Not found</html>")
    assert "not a UF2" in refusal(levmod(*run, path))


def test_a_port_and_the_emulator_exclude_each_other(levmod, tmp_path):
    flags = ("--keys", "START", "--port", "auto", "--emulate", download(tmp_path))
    assert "cannot be used with --port" in refusal(levmod("run", *flags))


@COMMANDS
def test_each_missing_piece_is_named_with_its_cure(levmod, tmp_path, monkeypatch, command):
    argv = (*command, "--emulate", download(tmp_path))
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(node, "RP2040JS", "0.0.1")
    assert "npm install rp2040js@0.0.1" in refusal(levmod(*argv))
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert "nodejs.org" in refusal(levmod(*argv))
    monkeypatch.setitem(sys.modules, "rp2040py.device.bootrom", None)
    assert "[emulator]" in refusal(levmod(*argv))


def test_the_flash_holds_what_pack_writes(levmod, tmp_path):
    path, settings = download(tmp_path), tmp_path / "settings.toml"
    settings.write_text('WORD_FILE = "mine.txt"\n')
    (tmp_path / "mine.txt").write_text("otter\nbadger\nstoat\n")
    levmod("pack", "-o", tmp_path / "packed.uf2", "--circuitpython", path, "--settings", settings)
    flash = program.pack(path, Drive.with_settings(settings, {}), None).new_flash()
    pages = uf2.read(tmp_path / "packed.uf2", "RP2040").pages
    assert pages == {at: flash[at - models.FLASH :][: uf2.PAGE] for at in pages}
    assert b"otter\nbadger" in flash


def test_a_new_uf2_replaces_the_drive_and_spares_the_memory(tmp_path):
    packed = program.pack(download(tmp_path), Drive(), None)
    flash = bytearray(len(packed.new_flash()))
    packed.write_to(flash)
    assert packed.nvm_start == 0xFF000
    assert flash[0xFF000:0x100000] == bytes(4096)
    assert flash[0x100000:] == packed.new_flash()[0x100000:]


def test_every_pair_of_values_is_started_together():
    games = [game.name for game in MIXED.games] + ["mixed", "all"]  # That plays the others.
    values = (pins.LINK_SIGNALS, setups.LISTS, setups.WIRINGS, games)
    for one, other in combinations(range(len(values)), 2):
        started = {(setup[one], setup[other]) for setup in setups.SETUPS}
        assert started == {(a, b) for a in values[one] for b in values[other]}


@pytest.mark.parametrize("lists", setups.LISTS)
def test_the_set_ups_have_sound_settings(lists):
    settings, _ = setups.Setup("ktane-hw", lists, "segments", "mixed").drive().load()
    assert settings.link == "ktane-hw"


IO_BANK0, PADS_BANK0, SIO = 0x4001_4000, 0x4001_C000, 0xD000_0000
WATCHDOG_CTRL = 0x4005_8000
NOP = 0xBF00


@pytest.fixture
def running():
    """running(writes, *code) stores some (address, value) pairs, then loops over Thumb code."""
    try:
        node.find()
    except Problem as problem:
        pytest.skip(str(problem))
    picos = []

    def start(writes, *code):
        thumb = b""
        for address, value in writes:
            # ldr r0, =address; ldr r1, =value; str r1, [r0]; and a branch over the two words.
            thumb += struct.pack("<4H2I", 0x4801, 0x4902, 0x6001, 0xE003, address, value)
        branch_back = 0xE000 | -(len(code) + 2) & 0x7FF
        thumb += struct.pack(f"<{len(code) + 1}H", *code, branch_back)
        picos.append(EmulatedPico(bytearray(thumb), Drive(), Clock(False), Random(0), 4, 5))
        picos[-1].power_on()
        return picos[-1]

    yield start
    for pico in picos:
        pico.power_off()


def test_a_pin_follows_another_through_the_simulators_network(running):
    setup = [(PADS_BANK0 + 4, 0x48), (IO_BANK0 + 12, 5), (SIO + 0x24, 2), (SIO, 0)]
    # GP0 is pulled up and GP1 is an output: ldr r1, [r0, GPIO_IN]; lsls r1, 1; str r1, [r0, OUT].
    pico = running(setup, 0x6841, 0x0049, 0x6101, *[NOP] * 1000)
    seen = []
    for outside in (None, False, None):
        pico.gpio.outside[0] = lambda level=outside: level
        pico.run(6)
        seen.append(pico.gpio.driven[1])
    assert seen == [True, False, True]
    assert pico.clock.now == pytest.approx(18e6, rel=0.01)
    pico.power_off()
    assert pico.gpio.driven[1] is None


@pytest.mark.parametrize(
    ("writes", "code", "cause"),
    [([(WATCHDOG_CTRL, 1 << 31)], (), "reset itself"), ([], (0xBE00,), "halted at 0x1000")],
)
def test_a_reset_or_a_halt_is_a_device_failure(running, writes, code, cause):
    with pytest.raises(DeviceError, match=cause):
        running(writes, *code).run(1)
