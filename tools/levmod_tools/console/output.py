"""Writes results to files, replacing nothing else and leaving nothing half written."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from levmod.core.problem import Problem
from levmod_device.drive import Drive


def check(args: Namespace, path: Path, *suffixes: str) -> None:
    """Call before the work, with the argument that names the output.

    A file with another suffix is the user's own, given by mistake.
    """
    if path.is_file() and any(
        read.exists() and read.samefile(path) for read in _inputs(args, path)
    ):
        raise Problem("is one of the files to read; give another name", str(path))
    if not path.parent.is_dir():
        raise Problem("is not a folder", str(path.parent))
    if path.is_dir():
        raise Problem("is a folder; give a file's name", str(path))
    if suffixes and path.suffix.lower() not in suffixes and path.is_file() and path.stat().st_size:
        raise Problem(f"exists and is no {suffixes[0]} file; give another name", str(path))


def _inputs(args: Namespace, output: Path) -> Iterator[Path]:
    """The files that the other arguments name, and those that a settings file does."""
    waiting = list(vars(args).values())
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, Path) and value is not output and value.exists():
            yield value
    if settings := getattr(args, "settings", None):
        yield from Drive.with_settings(settings, {}).sources


def save(path: Path, data: bytes) -> None:
    """An earlier file stays whole until the new one is, should the drive fill up."""
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except BrokenPipeError:  # The reader has all it wants.
        pass
    except OSError as error:
        raise Problem(error.strerror or str(error), str(path)) from None


@contextmanager
def writing(path: Path) -> Iterator[IO[str]]:
    """For text too long to hold. It is kept even if the work fails, unless the writing did."""
    target = path.resolve()
    in_place = target.exists() and not target.is_file()
    partial = target if in_place else _partial(target)
    file, whole = partial.open("w", encoding="utf-8"), True
    try:
        yield file
    except OSError:
        whole = False
        raise
    finally:
        try:
            file.close()
            if whole and not in_place:
                partial.replace(target)
        finally:
            if not in_place:
                partial.unlink(missing_ok=True)


def _partial(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.getpid()}.partial")


def _replace(target: Path, data: bytes) -> None:
    partial = _partial(target)
    try:
        partial.write_bytes(data)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
