"""A CIRCUITPY drive in memory: blind to letter case, and read-only to the firmware."""

import errno
import io
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self

from levmod.core import own_file
from levmod.core.problem import Problem
from levmod.settings import Settings, settings_file
from levmod.settings.lists import Lists
from levmod.settings.reader import read_settings
from levmod_device import fat, image
from levmod_device.flash.folder import Folder
from levmod_device.settings_edit import line_for
from levmod_device.textfile import read_start
from levmod_device.vetting import vetted_lists

_EPOCH = 1_767_225_600  # The computer's time when the simulation starts: 2026-01-01.
_DAY = 86_400


class Drive:
    def __init__(
        self, files: Mapping[str, bytes] | None = None, own: Mapping[str, bytes] | None = None
    ) -> None:
        """The stock image, or a user's `own` drive, with these files added or replaced."""
        self.is_own = own is not None
        self._files: dict[str, tuple[bytes, int]] = {}
        self._folders = {""}
        self.sources: list[Path] = []  # The user's files that with_settings() read.
        for name, data in {**(image.files() if own is None else own), **(files or {})}.items():
            self.save(name, data)

    @classmethod
    def with_settings(
        cls, path: Path | None, overrides: Mapping[str, str], own: Mapping[str, bytes] | None = None
    ) -> Self:
        """With a user's settings file, the lists that it names, and some keys set over it."""
        if path and path.is_dir():  # A drive.
            path /= settings_file.NAME
        data = (
            read_start(path, settings_file.MAX_BYTES)
            if path
            else (own or {}).get(settings_file.NAME, b"")
        )
        if overrides and len(data) <= settings_file.MAX_BYTES:  # Or its start might pass for all.
            lines = [b"" if _key(line) in overrides else line for line in data.splitlines()]
            lines += [line_for(key, text).encode() for key, text in overrides.items()]
            data = b"\n".join(lines)
        drive = cls({settings_file.NAME: data}, own)
        drive.sources = [path] if path else []
        options = read_settings(data).options
        for name in (options.word_file, options.deck_file):
            if path and name and os.path.isfile(found := Folder(path.parent).path(name)):
                drive.sources.append(found)
                contents = read_start(found, own_file.MAX_FILE)
                with suppress(OSError):  # No FAT drive can hold such a name, as the board will say.
                    drive.save(name, contents)
        return drive

    def save(self, name: str, data: bytes, seconds: int = -_DAY) -> None:
        """`seconds` is when, on the simulation's clock. FAT keeps only even ones."""
        path = fat.resolve(name)
        self._files[path] = (data, _EPOCH + seconds // 2 * 2)
        while path := path.rpartition("/")[0]:
            self._folders.add(path)

    def get(self, name: str) -> bytes | None:
        try:
            return self._entry(name)[0]
        except OSError:
            return None

    def files(self) -> dict[str, bytes]:
        """By their paths in lower case."""
        return {path: data for path, (data, _) in self._files.items()}

    def is_folder(self, name: str) -> bool:
        return fat.resolve(name) in self._folders

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        """As extmod/vfs_fat_file.c, where a folder is no file and text keeps its line ends."""
        if set(mode) & set("wxa+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        file = io.BytesIO(self._entry(path)[0])
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def stat(self, path: str) -> tuple[int, ...]:
        if fat.resolve(path, self._folders) in self._folders:
            return (stat.S_IFDIR, *[0] * 9)
        data, saved = self._entry(path)
        return (stat.S_IFREG, 0, 0, 0, 0, 0, len(data), saved, saved, saved)

    def listdir(self, path: str = "") -> list[str]:
        """In lower case, where the board keeps the case that a name was given."""
        folder = fat.resolve(path, self._folders)
        if folder not in self._folders:
            raise OSError(errno.ENOENT, "No such file/directory")
        splits = (entry.rpartition("/") for entry in (*self._files, *self._folders))
        return sorted(name for parent, _, name in splits if name and parent == folder)

    def load(self) -> tuple[Settings, Lists]:
        """The settings and lists as the board reads them. Raises Problem for any fault in them."""
        settings = read_settings(settings_file.read(self.open))
        if settings.problem:
            raise settings.problem
        return settings, vetted_lists(self.open, settings)

    def _entry(self, path: str) -> tuple[bytes, int]:
        try:
            return self._files[fat.resolve(path, self._folders)]
        except KeyError:
            raise OSError(errno.ENOENT, "No such file/directory") from None


def _key(line: bytes) -> str:
    with suppress(Problem):  # A bad line stays, for the firmware to name.
        return settings_file.read_line(line)[0]
    return ""
