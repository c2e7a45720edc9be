"""Works out the steps of an installation, in an order that is safe to stop at any point."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from levmod import MANIFEST
from levmod.settings import settings_file
from levmod_device.flash import manifest
from levmod_device.flash.folder import PART, Folder
from levmod_device.flash.manifest import Manifest

CODE, BOOT = "code.py", "boot.py"

# The board runs code.py again whenever the copying pauses. This keeps it from mixing two versions.
PLACEHOLDER = b'print("levmod is only partly installed. Run levmod flash again.")\n'

_ENTRY_BYTES = 128  # What a file with a long name takes of its folder.
_SPARE_BYTES = 3 * 4096  # For the attributes that macOS adds to the file in hand and to folders.


@dataclass(frozen=True)
class Write:
    name: str
    data: bytes
    shown: bool = True

    def __str__(self) -> str:
        return f"write   {self.name}" if self.shown else ""

    def apply(self, folder: Folder) -> None:
        folder.write(self.name, self.data)


@dataclass(frozen=True)
class Keep:
    """Renames something of the user's that is in the way."""

    name: str
    backup: str
    reason: str

    def __str__(self) -> str:
        return f"keep    {self.name} as {self.backup} ({self.reason})"

    def apply(self, folder: Folder) -> None:
        folder.rename(self.name, self.backup)


@dataclass(frozen=True)
class Remove:
    name: str
    shown: bool = True

    def __str__(self) -> str:
        return f"remove  {self.name}" if self.shown else ""

    def apply(self, folder: Folder) -> None:
        folder.remove(self.name)


Step = Write | Keep | Remove


class Plan:
    """Making one only reads. In a plain folder, as opposed to `on_board`, nothing is a shadow."""

    def __init__(self, folder: Folder, image: Mapping[str, bytes], on_board: bool) -> None:
        self._folder = folder
        self._files = {name: data for name, data in image.items() if name != settings_file.NAME}
        self._zip_records = manifest.from_zips(folder)
        self._old = manifest.read(folder, [MANIFEST, *self._zip_records])
        self._found = {name: folder.read(name) for name in self._files}
        self._kept: dict[str, Keep] = {}
        for name, reason in self._in_the_way(on_board):
            if not self._is_kept(name):
                self._kept[name] = Keep(name, self._free_backup(name), reason)
        changed = [name for name, data in self._files.items() if self._found[name] != data]
        self.steps: list[Step] = [Remove(PART, shown=False)] if folder.has(PART) else []
        self.steps += self._installing(changed, image[settings_file.NAME])
        # An unfinished run may have changed boot.py without getting as far as saying so.
        self.replug = BOOT in changed or not self._old.finished

    def room(self) -> int:
        """The most bytes of free space that the steps need at any moment."""
        cluster = self._folder.cluster()

        def rounded(size: int) -> int:
            return -(-size // cluster) * cluster

        written = [step.name for step in self.steps if isinstance(step, Write)]
        folders = {parent for name in written for parent in _parents(name)}
        used = cluster * sum(not self._folder.has(name) for name in folders)
        used += rounded(_ENTRY_BYTES * len(written)) + _SPARE_BYTES
        sizes: dict[str, int] = {}
        most = 0
        for step in self.steps:
            path = self._folder.path(step.name)
            before = sizes.get(step.name, rounded(path.stat().st_size) if path.is_file() else 0)
            sizes[step.name] = rounded(len(step.data)) if isinstance(step, Write) else 0
            if isinstance(step, Write):
                most = max(most, used + sizes[step.name])  # The old file goes only afterwards.
            if not isinstance(step, Keep):
                used += sizes[step.name] - before
        return most

    def _installing(self, changed: list[str], settings: bytes) -> Iterator[Step]:
        stale = list(self._stale())
        libraries = [name for name in changed if name not in (CODE, BOOT)]
        parked = bool(libraries or stale) and self._found[CODE] is not None
        if CODE in self._kept:
            yield self._kept[CODE]
        if parked:
            yield Write(CODE, PLACEHOLDER, shown=False)
        yield from (keep for keep in self._kept.values() if keep.name != CODE)
        final = Manifest().adding(self._files, finished=True)
        outdated = changed or stale or final != self._old
        if outdated:
            interim = self._old.adding(self._files, finished=False)
            yield Write(MANIFEST, interim.encode(), shown=False)
            yield from (Remove(name, shown=False) for name in self._zip_records)
        yield from map(Remove, stale)
        yield from (Write(name, self._files[name]) for name in libraries)
        if not (self._folder.read(settings_file.NAME) or b"").strip():  # CircuitPython's is empty.
            yield Write(settings_file.NAME, settings)
        if BOOT in changed:
            yield Write(BOOT, self._files[BOOT])
        if CODE in changed or parked:
            yield Write(CODE, self._files[CODE], shown=CODE in changed)
        if outdated:
            yield Write(MANIFEST, final.encode(), shown=False)

    def _stale(self) -> Iterator[str]:
        """Files of an earlier version that nobody has edited."""
        current = {name.lower() for name in (*self._files, MANIFEST)}
        for name in self._old.digests:
            if name.lower() not in current and not self._is_kept(name):
                current.add(name.lower())  # Two spellings are one file.
                data = self._folder.read(name)
                if data is not None and self._old.owns(name, data):
                    yield name

    def _in_the_way(self, on_board: bool) -> Iterator[tuple[str, str]]:
        folder = self._folder
        names = (*self._files, MANIFEST, settings_file.NAME)
        parents = {parent for name in names for parent in _parents(name)}
        for name in sorted(parents):
            if folder.has(name) and not folder.path(name).is_dir():
                yield name, "a folder goes here"
        for name in names:
            if folder.path(name).is_dir():
                yield name, "a file goes here"
        for name, data in self._found.items():
            if data is None or data in (self._files[name], PLACEHOLDER):
                continue
            if not self._old.owns(name, data):
                yield name, "edited" if name in self._old.digests else "not levmod's"
        for name in self._shadows() if on_board else ():
            if folder.has(name):
                yield name, "the board would load it instead of levmod's"

    def _shadows(self) -> list[str]:
        """CircuitPython takes the root before lib, a folder before .py, and .py before .mpy."""
        places = ["code.txt"]
        for name in self._files:
            stem, suffix = posixpath.splitext(name)
            if name.startswith("lib/") and suffix == ".py":
                top = stem.split("/")[1]
                places += [top + ".py", top + ".mpy", *self._folders(top, stem)]
            elif suffix == ".mpy":  # code.py puts these before the root.
                places += [stem + ".py", *self._folders(stem)]
        return list(dict.fromkeys(places))

    def _folders(self, *names: str) -> list[str]:
        return [name for name in names if self._folder.path(name).is_dir()]

    def _is_kept(self, name: str) -> bool:
        return any(place in self._kept for place in (name, *_parents(name)))

    def _free_backup(self, name: str) -> str:
        backups = (f"{name}.bak" if n == 1 else f"{name}.{n}.bak" for n in count(1))
        return next(backup for backup in backups if not self._folder.has(backup))


def _parents(name: str) -> list[str]:
    return [str(parent) for parent in PurePosixPath(name).parents[:-1]]
