"""The MCP2515 model against its datasheet, in raw SPI bytes, and how the firmware sets it up."""

from importlib import metadata

import pytest

from levmod_sim.parts.mcp2515 import MCP2515, Frame

RATE = 100_000


def spi(chip, text):
    chip.select(True)
    answer = chip.transfer(bytes.fromhex(text))
    chip.select(False)
    return answer


def read(chip, address):
    return spi(chip, f"03 {address:02x} 00")[-1]


def running(*set_up):
    chip = MCP2515(16_000_000)
    for text in ("02 28 87 fa 03 03", *set_up, "05 0f e0 00"):
        spi(chip, text)
    return chip


def extended(number, data=b""):
    return Frame(number, data, True, False)


def test_it_wakes_in_configuration_mode_deaf():
    chip = running("02 60 60")
    spi(chip, "c0")
    chip.hear(extended(1), RATE)
    assert (read(chip, 0x0E), read(chip, 0x7F), read(chip, 0x2C)) == (0x80, 0x87, 0)


def test_timing_and_filters_are_locked_outside_configuration_mode():
    chip = running("02 20 ff")
    spi(chip, "02 2a 00")
    assert (read(chip, 0x2A), read(chip, 0x20)) == (0x03, 0)


@pytest.mark.parametrize(
    ("hz", "cnf", "rate"),
    [
        (20_000_000, "05 b1 04", 125_000),  # The worked example of section 5.5.
        (8_000_000, "86 f6 01", 8_000_000 / 4 / 22),
        (8_000_000, "07 11 00", 8_000_000 / 2 / 9),  # Without BTLMODE, PS2 follows PS1.
    ],
)
def test_bit_rate(hz, cnf, rate):
    chip = MCP2515(hz)
    spi(chip, "02 28 " + cnf)
    assert chip.bit_rate() == pytest.approx(rate)


def test_two_buffers_then_overflow():
    chip = running("02 60 64")
    for n in (1, 2, 3):
        chip.hear(extended(0x12345678, bytes([n])), RATE)
    assert (chip.interrupting, spi(chip, "a0 00")[1], read(chip, 0x2D)) == (True, 0x03, 0x80)
    assert spi(chip, "90" + "00" * 6)[1:].hex(" ") == "91 a8 56 78 01 01"
    assert chip.interrupting
    assert spi(chip, "96 00")[1] == 2
    assert not chip.interrupting


def test_without_rollover_the_second_frame_is_lost():
    chip = running("02 60 60")
    chip.hear(extended(1), RATE)
    chip.hear(extended(2), RATE)
    assert (read(chip, 0x2C), read(chip, 0x2D)) == (0x01, 0x40)


@pytest.mark.parametrize(
    ("frame", "flags"),
    [
        (extended(0x1234), 1),
        (extended(0x12FF), 1),
        (extended(0x1334), 0),
        (Frame(0, b"\x12\x34", False, False), 0),
        (Frame(0x7FF, b"\xab\xcd", False, False), 2),
        (Frame(0x7FF, b"\xab\xce", False, False), 0),
    ],
)
def test_masks_and_filters(frame, flags):
    chip = running("02 20 ff e3 ff 00 ff e3 ff ff", "02 00 00 08 12 34", "02 18 ff e0 ab cd")
    chip.hear(frame, RATE)
    assert read(chip, 0x2C) == flags


def test_a_mask_left_at_zero_lets_everything_in():
    chip = running("02 20 ff e3 ff ff")
    chip.hear(extended(0x1234), RATE)
    assert read(chip, 0x2C) == 2


def test_the_higher_buffer_is_sent_first_and_holds_up_a_change_of_mode():
    chip = running()
    for text in ("40 00 08 00 01 01 aa", "42 00 08 00 02 00", "83", "05 0f e0 80"):
        spi(chip, text)
    assert (spi(chip, "a0 00")[1], read(chip, 0x0E)) == (0x14, 0x00)
    assert [chip.speak(RATE) for _ in range(3)] == [extended(2), extended(1, b"\xaa"), None]
    assert (spi(chip, "a0 00")[1], read(chip, 0x0E)) == (0x28, 0x80)


def test_alone_it_turns_passive_and_at_the_wrong_rate_it_goes_bus_off():
    chip = running("40 00 08 00 01 00")
    spi(chip, "81")
    assert not any(chip.speak(RATE, acknowledged=False) for _ in range(100))
    assert (read(chip, 0x1C), read(chip, 0x2D)) == (128, 0x15)
    assert not any(chip.speak(2 * RATE) for _ in range(16))
    assert read(chip, 0x2D) & 0x20


def test_loopback():
    chip = running("02 60 60")
    for text in ("05 0f e0 40", "40 24 60 00 00 01 55", "81"):
        spi(chip, text)
    assert spi(chip, "90" + "00" * 6)[1:].hex(" ") == "24 60 00 00 01 55"


# Sets the chip up with Adafruit's driver, which has met real chips, for the same two addresses.
ADAFRUITS = b"""
import busio, digitalio
from adafruit_mcp2515 import MCP2515
from adafruit_mcp2515.canio import Match
from levmod import pins
from levmod.parts.gpio import pin
spi = busio.SPI(*[pin(pins.PINS[name]) for name in ("SCK", "MOSI", "MISO")])
select = digitalio.DigitalInOut(pin(pins.PINS["CS"]))
chip = MCP2515(spi, select, baudrate=100_000, crystal_freq=%d)
ours = [Match(address, mask=0x1FFFFFC0, extended=True) for address in (0, 64 << 16 | 1 << 6)]
chip.listen(ours + [Match(0, extended=True)] * 4)
"""


@pytest.mark.parametrize("mhz", [8, 16])
def test_the_firmware_sets_it_up_as_adafruits_driver_does(make_board, mhz):
    driver = {
        f"lib/{path}": path.read_binary()
        for path in metadata.files("adafruit-circuitpython-mcp2515")
        if path.suffix == ".py"
    }
    files = driver | {"code.py": ADAFRUITS % (mhz * 1_000_000)}
    theirs = make_board(LINK="ktane-hw", CAN_CRYSTAL=mhz, files=files)
    ours = make_board(LINK="ktane-hw", CAN_CRYSTAL=mhz)
    assert theirs.pico.crash is None
    assert ours.can.chip.registers.hex(" ") == theirs.can.chip.registers.hex(" ")
    assert (ours.can.chip.mode, ours.can.chip.bit_rate()) == (0, RATE)
