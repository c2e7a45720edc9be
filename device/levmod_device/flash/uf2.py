"""Reads and writes UF2, Microsoft's format for what a bootloader puts in flash."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from levmod.core.problem import Problem
from levmod_device.flash import boards, models
from levmod_device.flash.banner import NEWEST, CircuitPython, read_banner
from levmod_device.textfile import read_start

MAX_BYTES = 8 * 1024 * 1024  # CircuitPython with a drive is under 6 MB, of which half is padding.
PAGE = 256
SECTOR = 4096  # The least that flash can erase.

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}


class _Block(NamedTuple):
    first_magic: int
    second_magic: int
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    payload: bytes
    last_magic: int


@dataclass(frozen=True)
class Download:
    """A whole UF2 file. `pages` is what it writes, by address."""

    data: bytes
    pages: dict[int, bytes]
    circuitpython: CircuitPython | None


def read(path: Path, chip: str) -> Download:
    """Checked first, because the bootloader ignores a wrong or cut file without a word."""
    data = read_start(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise Problem("too large to be CircuitPython", str(path))
    whole = data[: len(data) - len(data) % _BLOCK.size]
    blocks = list(map(_Block._make, _BLOCK.iter_unpack(whole)))
    if not blocks or any((b.first_magic, b.second_magic, b.last_magic) != _MAGIC for b in blocks):
        raise Problem("not a UF2 file, or a damaged one", str(path))
    program = b"".join(block.payload[: block.size] for block in blocks)
    circuitpython = read_banner(program)
    ours = [b for b in blocks if b.flags & _HAS_FAMILY and b.family == _FAMILIES[chip]]
    if not ours:
        target = f" but for the {circuitpython.board}" if circuitpython else ""
        raise Problem(f"not for this board's {chip}{target}; {where_to_get(chip)}", str(path))
    if any(block.size != PAGE or block.address % PAGE for block in ours):
        raise Problem("damaged; download it again", str(path))
    if len({block.number for block in ours}) < ours[-1].total or whole != data:
        raise Problem("cut short; download it again", str(path))
    if circuitpython and (objection := boards.objection(circuitpython)):
        raise Problem(objection, str(path))
    if b"MicroPython" in program and b"CircuitPython" not in program:
        raise Problem(f"this is MicroPython; {where_to_get(chip)}", str(path))
    return Download(data, {block.address: block.payload[:PAGE] for block in ours}, circuitpython)


def where_to_get(chip: str) -> str:
    pico = models.BY_ID[models.PICO if chip == "RP2040" else models.PICO_2].name
    return (
        f"download CircuitPython {NEWEST} for your board (a {pico}'s is at {models.download(pico)})"
    )


def encode(pages: Mapping[int, bytes], chip: str) -> bytes:
    """One run of blocks that fills every sector it touches.

    The RP2040's boot ROM erases at every sixteenth block, wherever in a sector that falls
    (erratum RP2040-E14), so one short sector would make it wipe pages of all the later ones.
    """
    sectors = sorted({address - address % SECTOR for address in pages})
    addresses = [address for start in sectors for address in range(start, start + SECTOR, PAGE)]
    first, second, last = _MAGIC
    total, family = len(addresses), _FAMILIES[chip]
    blocks = []
    for number, address in enumerate(addresses):
        page = pages.get(address, b"\xff" * PAGE)
        block = _Block(first, second, _HAS_FAMILY, address, PAGE, number, total, family, page, last)
        blocks.append(_BLOCK.pack(*block))
    return b"".join(blocks)
