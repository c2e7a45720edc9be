"""Writes results to files, replacing nothing else and leaving nothing half written."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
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
    try:
        with _replacing(path) as place:
            place.write_bytes(data)
    except BrokenPipeError:  # The reader has all it wants.
        pass
    except OSError as error:
        raise Problem(error.strerror or str(error), str(path)) from None


@contextmanager
def writing(path: Path) -> Iterator[IO[str]]:
    """For text too long to hold. It is kept even if the work fails, unless the writing did."""
    with ExitStack() as stack:
        place = stack.enter_context(_replacing(path))
        try:
            yield stack.enter_context(place.open("w", encoding="utf-8"))
        except BaseException as failure:
            if not isinstance(failure, OSError):
                stack.close()
            raise


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Where to write. An earlier file stays whole until the new one is, should the drive fill."""
    if path.exists() and not path.is_file():  # Such as /dev/stdout.
        yield path
        return
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
