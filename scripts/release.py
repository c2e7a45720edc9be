"""Builds everything that a release offers for download, with checksums. `make release` runs it."""

import argparse
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from circuitpython_notices import notices

from levmod_device import image
from levmod_device.flash import models
from levmod_device.pack import contents, whole_drive
from levmod_device.pack.archive import zipped
from levmod_tools import cli
from levmod_web.one_file.addresses import read_source
from levmod_web.one_file.page import page

ROOT = Path(__file__).resolve().parents[1]
BOARDS = (*models.PICOS, models.ZERO)
NOTICES = "CircuitPython-LICENSES.txt"


def _levmod(*argv: object) -> None:
    if status := cli.main([str(word) for word in argv]):
        raise SystemExit(status)


def _download(folder: Path, board: str) -> Path:
    pattern = f"adafruit-circuitpython-{board}-*.uf2"
    found = list(folder.glob(pattern))
    if len(found) != 1:
        raise SystemExit(f"{folder} must hold one {pattern}, and holds {len(found)}")
    return found[0]


def with_circuitpython(downloads: Path) -> dict[str, bytes]:
    """Each board's whole UF2, with CircuitPython's notices on its drive, and those notices."""
    paths = {board: _download(downloads, board) for board in BOARDS}
    files = {NOTICES: notices(downloads / "source")}
    for board, path in paths.items():
        model = models.BY_ID[board]
        drive = contents.volume_for(model, image.compiled(image.files()), {NOTICES: files[NOTICES]})
        circuitpython = whole_drive.read_circuitpython(path, model)
        files[f"levmod-{board}.uf2"] = whole_drive.encode(drive.data, model, circuitpython)
    return files


def _folder(folder: Path) -> dict[str, bytes]:
    """Its files, by paths that begin with its own name."""
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in files}


def release(dist: Path, downloads: Path | None, source: str) -> None:
    """Without a folder of CircuitPython's downloads, each UF2 holds only the drive."""
    whole = with_circuitpython(downloads) if downloads else {}
    dist.mkdir(parents=True)
    for name, data in whole.items():
        (dist / name).write_bytes(data)
    _levmod("pack", "-o", dist / "levmod.zip")
    _levmod("pack", "--source", "-o", dist / "levmod-source.zip")
    for board in BOARDS:
        _levmod("pack", "--board", board, "-o", dist / f"levmod-{board}-drive-only.uf2")
    _levmod("manual", "-o", dist / "manual.pdf")
    _levmod("manual", "-o", dist / "manual-letter.pdf", "--paper", "letter")
    (dist / "levmod.html").write_bytes(page(source).encode())
    (dist / "Levmod-arduino.zip").write_bytes(zipped(_folder(ROOT / "controllers/arduino/Levmod")))
    shutil.copy(ROOT / "hardware/carrier/carrier-gerbers.zip", dist)
    case = {path.name: path.read_bytes() for path in sorted(ROOT.glob("hardware/case/[!.]*"))}
    (dist / "print-files.zip").write_bytes(zipped(case))
    wheel = ("-m", "hatchling", "build", "--target", "wheel", "--directory", str(dist.resolve()))
    subprocess.run([sys.executable, "-P", *wheel], cwd=ROOT, check=True)
    sums = [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
        for path in sorted(dist.iterdir())
    ]
    (dist / "SHA256SUMS").write_text("".join(sums), newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dist", type=Path, help="the folder to make")
    parser.add_argument(
        "downloads",
        type=Path,
        nargs="?",
        help="a folder of CircuitPython's UF2s, with its source in source/",
    )
    parser.add_argument(
        "--source", type=read_source, default="", help="where the project is published"
    )
    args = parser.parse_args()
    release(args.dist, args.downloads, args.source)
