"""What an emulated board holds in its flash: the very UF2 that `levmod pack` would write."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from levmod.core.problem import Problem, quote
from levmod_device import image
from levmod_device.drive import Drive
from levmod_device.flash import models, uf2
from levmod_device.pack import contents, volume, whole_drive

_CHIP = "RP2040"


class Program(NamedTuple):
    model: models.Model
    pages: Mapping[int, bytes]

    @property
    def nvm_start(self) -> int:
        """CircuitPython's memory is the sector before its drive (mpconfigport.h)."""
        return self.model.drive_start - uf2.SECTOR - models.FLASH

    def new_flash(self) -> bytearray:
        size = self.model.drive_start + self.model.drive_bytes - models.FLASH
        flash = bytearray(b"\xff" * size)
        self.write_to(flash)
        return flash

    def write_to(self, flash: bytearray) -> None:
        """As the boot ROM does: it erases each sector that the file touches, and no other."""
        for sector in {(address - models.FLASH) // uf2.SECTOR for address in self.pages}:
            flash[sector * uf2.SECTOR : (sector + 1) * uf2.SECTOR] = b"\xff" * uf2.SECTOR
        for address, page in self.pages.items():
            at = address - models.FLASH
            flash[at : at + len(page)] = page


def pack(circuitpython: Path, drive: Drive, firmware: Mapping[str, bytes] | None) -> Program:
    """With the drive's settings and lists. `firmware` is an image to use instead of ours."""
    if _is_for("RP2350", circuitpython):
        pico = models.download(models.BY_ID[models.PICO].name)
        cause = f"for an RP2350, and the emulator is an RP2040; a Pico's download is at {pico}"
        raise Problem(cause, str(circuitpython))
    found = uf2.read(circuitpython, _CHIP).circuitpython
    if not found or found.board not in models.BY_NAME:
        cause = f"levmod does not know the {found.board}" if found else "not CircuitPython"
        raise Problem(f"{cause}; {uf2.where_to_get(_CHIP)}", str(circuitpython))
    model = models.BY_NAME[found.board]
    download = whole_drive.read_circuitpython(circuitpython, model)
    if drive.is_own:
        filled = _as_it_stands(drive, model)
    else:
        ours = firmware or image.compiled(image.files())
        own = contents.own_files(drive, drive.load()[0].options)
        filled = contents.volume_for(model, ours, own)
    with TemporaryDirectory() as folder:
        packed = Path(folder, "levmod.uf2")
        packed.write_bytes(whole_drive.encode(filled.data, model, download))
        return Program(model, uf2.read(packed, _CHIP).pages)


def _as_it_stands(drive: Drive, model: models.Model) -> volume.Volume:
    files = drive.files()
    for name in files:
        if not name.isascii():
            raise Problem(
                f"the emulator cannot hold {quote(name)}; rename it with the letters A to Z"
            )
    filled = volume.build(files, model.drive_bytes)
    if not filled.free:
        raise Problem(
            f"the files do not fit the {model.name}'s {model.drive_bytes // 1024} KB drive"
        )
    return filled


def _is_for(chip: str, path: Path) -> bool:
    try:
        uf2.read(path, chip)
    except Problem:
        return False
    return True
