"""Reads a CIRCUITPY folder as it stands, so that a simulated board can boot it."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from levmod.core.problem import Problem
from levmod_device import fat, image
from levmod_device.textfile import read_start

MAX_BYTES = 16 * 1024 * 1024  # The largest flash that an RP2040 can address.
MAX_FILES = 2000
CODE_FILES = ("code.txt", "code.py", "main.py", "main.txt")  # CircuitPython runs the first of them.
_THE_COMPUTERS = ("__pycache__", "System Volume Information", "$RECYCLE.BIN")


def read(folder: Path) -> dict[str, bytes]:
    """Each file by its path in lower case, but for those that a computer keeps there for itself."""
    try:
        if not any(path.name.lower() in CODE_FILES for path in folder.iterdir()):
            raise Problem("it has no code.py; give a CIRCUITPY drive, or a copy of one")
        return _read_all(folder)
    except NotADirectoryError:
        raise Problem(
            "it is not a folder; give a CIRCUITPY drive, or a copy of one", str(folder)
        ) from None
    except Problem as problem:
        raise Problem(str(problem), str(folder)) from None


def with_sources(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """For the simulator, which runs only source. Each .mpy that ours compiles to gains its .py."""
    if not any(name.startswith(image.COMPILED) for name in files):
        return dict(files)
    source = image.files()
    found = {}
    for name, data in image.compiled(source).items():
        if name.endswith(".mpy") and files.get(name) == data:
            found[name.removesuffix(".mpy") + ".py"] = source[image.source_of(name)]
    return found | dict(files)


def _read_all(folder: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    room = MAX_BYTES
    for count, path in enumerate(_paths(folder)):
        if count == MAX_FILES:
            raise Problem(f"it is over the limit of {MAX_FILES:,} files and folders")
        spelt = path.relative_to(folder).as_posix()
        if path.is_dir():
            continue
        try:
            name = fat.resolve(spelt)
        except OSError:
            raise Problem(f"a board's drive cannot hold the name {spelt!r}; rename it") from None
        if name in files:
            raise Problem(f"two files are {name!r} to a board, which ignores letter case")
        files[name] = read_start(path, room)
        room -= len(files[name])
        if room < 0:
            raise Problem(f"it is over the limit of {MAX_BYTES >> 20} MB")
    return files


def _paths(folder: Path) -> Iterator[Path]:
    """Folders too, so that a circle of links soon meets the limit."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(filter(_is_the_boards, folders))
        yield Path(parent)
        paths = (Path(parent, name) for name in sorted(filter(_is_the_boards, names)))
        yield from filter(Path.is_file, paths)


def _is_the_boards(name: str) -> bool:
    return not name.startswith(".") and name not in _THE_COMPUTERS
