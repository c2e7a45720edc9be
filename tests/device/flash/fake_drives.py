"""Folders that stand in for a Pico's drives."""

import hashlib
import json
import struct
from pathlib import Path

from levmod import MANIFEST
from levmod_device import image, mpy

SOURCE = image.files()
COMPILED = image.compiled(SOURCE)


def as_source(files):
    """The simulator runs no .mpy file, so put back its source, unless a .py would outrank it."""
    sources = {
        mpy.for_circuitpython(name.removeprefix("lib/"), data): data
        for name, data in SOURCE.items()
        if name.startswith("lib/") and name.endswith(".py")
    }
    swapped = {name[:-3] + "py": sources[data] for name, data in files.items() if data in sources}
    return swapped | files


def banner(board="Raspberry Pi Pico", version="10.2.1", chip="rp2040"):
    return f"Adafruit CircuitPython {version} on 2026-05-13; {board} with {chip}".encode()


def fill(root, files):
    root.mkdir(exist_ok=True)
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def contents(root):
    paths = [path for path in root.rglob("*") if path.is_file()]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def fresh_drive(root, files=None, **build):
    """As CircuitPython formats it."""
    stock = {
        "boot_out.txt": banner(**build) + b"\r\nBoard ID:raspberry_pi_pico\r\nUID:E6614103E7\r\n",
        "code.py": b'print("Hello World!")\n',
        "settings.toml": b"",
        ".fseventsd/no_log": b"",
        "sd/placeholder.txt": b"SD cards mounted at /sd will hide this file from Python.\n",
    }
    return fill(root, stock | (files or {}))


FIXTURES = Path(__file__).parents[2] / "fixtures"
FIRST = contents(FIXTURES / "62fdd55/drive")
USERS = {name: FIRST[name] for name in ("settings.toml", "words.txt", "deck.txt")}
STALE = b"raise SystemExit('a file of another version')\n".ljust(6000)  # Their average size.


def released(root, release):
    """As that release flashed it. Where the fixture lacks a file, one that cannot run stands in."""
    files = contents(FIXTURES / release / "drive") | USERS
    for name, (digest,) in json.loads(files[MANIFEST])["files"].items():
        if name not in files:
            files[name] = STALE
            stand_in = hashlib.sha256(STALE).hexdigest()[:16]
            files[MANIFEST] = files[MANIFEST].replace(digest.encode(), stand_in.encode())
    return fresh_drive(root, files)


def bootloader(root, board_id="RPI-RP2"):
    info = f"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: {board_id}\n"
    return fill(root, {"INFO_UF2.TXT": info.encode()})


def uf2(program, family=0xE48BFF56, start=0x10000000):
    pieces = [program[at : at + 256] for at in range(0, len(program), 256)]
    return b"".join(
        b"UF2\nWQ]\x9e"
        + struct.pack("<6I", 0x2000, start + 256 * n, 256, n, len(pieces), family)
        + piece.ljust(476, b"\0")
        + b"0o\xb1\n"
        for n, piece in enumerate(pieces)
    )
