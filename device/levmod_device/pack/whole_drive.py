"""The UF2, which replaces a board's whole drive, and can bring CircuitPython with it."""

from pathlib import Path

from levmod.core.problem import Problem
from levmod_device.flash import banner, models, uf2
from levmod_device.flash.models import Model
from levmod_device.flash.uf2 import PAGE, SECTOR, Download

_ALWAYS_WRITTEN = 1024 * 1024  # Past this, free clusters are skipped, to save time.


def read_circuitpython(path: Path, model: Model) -> Download:
    """Only a build that will look for its drive where we put it."""
    download = uf2.read(path, model.chip)
    found = download.circuitpython
    advice = f"download CircuitPython {banner.NEWEST} from {models.download(model.name)}"
    if not found:
        raise Problem(f"not CircuitPython; {advice}", str(path))
    if found.board != model.name:
        if other := models.BY_NAME.get(found.board):
            advice = f"give --board {other.id}, or {advice}"
        raise Problem(f"for the {found.board}, not the {model.name}; {advice}", str(path))
    if found.release[0] > banner.NEWEST:
        raise Problem(
            f"levmod does not know where CircuitPython {found.version} keeps its drive; {advice}",
            str(path),
        )
    if not all(models.FLASH <= address < model.drive_start for address in download.pages):
        raise Problem(f"holds more than CircuitPython, such as a drive; {advice}", str(path))
    return download


def encode(volume: bytes, model: Model, circuitpython: Download | None) -> bytes:
    used = len(volume.rstrip(b"\0")) + SECTOR  # A file can end in zeros.
    end = min(max(used, _ALWAYS_WRITTEN), len(volume))
    drive = {model.drive_start + at: volume[at : at + PAGE] for at in range(0, end, PAGE)}
    return uf2.encode((circuitpython.pages if circuitpython else {}) | drive, model.chip)
