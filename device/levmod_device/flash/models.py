"""The RP2040 and RP2350 boards that CircuitPython knows, and where each keeps its drive.

models.csv is read from ports/raspberrypi/boards in CircuitPython 9.2.9 and 10.2.1, which agree on
every board that both have. A drive starts 4 KiB past CIRCUITPY_FIRMWARE_SIZE, and past any saves
partition.

Where it ends depends on the flash chip, which that source often lists wrongly. But a chip's size is
a power of two, so the drive reaches at least to the first one past its start. A volume of that size
suits every board. Only Raspberry Pi's own datasheets are trusted for more.
"""

import csv
from dataclasses import dataclass
from pathlib import Path

from levmod import pins

FLASH = 0x1000_0000  # Where both chips map it.
PICO = "raspberry_pi_pico"
PICO_2 = "raspberry_pi_pico2"
PICO_2_W = "raspberry_pi_pico2_w"
PICOS = (PICO, "raspberry_pi_pico_w", PICO_2, PICO_2_W)  # All have the same pins.
ZERO = "waveshare_rp2040_zero"
ZERO_LINE = 'PIN_PIEZO = "GP28"'

_KNOWN_FLASH_KIB = {PICO_2: 4096, PICO_2_W: 4096}


@dataclass(frozen=True)
class Model:
    id: str
    chip: str
    drive_start: int
    drive_bytes: int
    name: str


def _model(board_id: str, chip: str, drive_start_kib: str, name: str) -> Model:
    start = int(drive_start_kib)
    end = _KNOWN_FLASH_KIB.get(board_id, 2 ** start.bit_length())
    return Model(board_id, chip, FLASH + start * 1024, (end - start) * 1024, name)


_, *_ROWS = csv.reader(Path(__file__).with_suffix(".csv").read_text("utf-8").splitlines())
BY_ID = {row[0]: _model(*row) for row in _ROWS}
BY_NAME = {model.name: model for model in BY_ID.values()}


def download(name: str) -> str:
    """The page that offers CircuitPython for the board of this name."""
    page = f"board/{BY_NAME[name].id}/" if name in BY_NAME else "downloads"
    return f"https://circuitpython.org/{page}"


def pin_note(name: str) -> str:
    """What the builder of this board must know that the build guide does not say, if anything."""
    board_id = BY_NAME[name].id if name in BY_NAME else ""
    if board_id in PICOS:
        return ""
    if board_id == ZERO:
        return (
            f"the RP2040-Zero has no GP{pins.PINS['PIEZO']} on its edge, so settings.toml needs"
            f" {ZERO_LINE}. See docs/boards.md for its other pins."
        )
    return (
        f"the build guide's pins are a Pico's. Check that the {name} has them free, by GPIO number"
        " and not by its labels, and name any others in settings.toml. See docs/boards.md."
    )
