"""Works out the steps of an installation, in an order that is safe to stop at any point."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from levmod import MANIFEST
from levmod.settings import settings_file
from levmod_device import image
from levmod_device.flash import manifest
from levmod_device.flash.folder import PART, Folder
from levmod_device.flash.manifest import Manifest

CODE, BOOT = "code.py", "boot.py"
_FIRMWARE = "lib/levmod/"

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


Change = Write | Keep | Remove


class InstallPlan:
    """Making one only reads. In a plain folder, as opposed to `on_board`, nothing is a shadow."""

    def __init__(self, folder: Folder, files: Mapping[str, bytes], on_board: bool) -> None:
        self._folder = folder
        self._files = {name: data for name, data in files.items() if name != settings_file.NAME}
        self._zip_records = manifest.from_zips(folder)
        recorded = manifest.read(folder, [MANIFEST, *self._zip_records])
        self._old = recorded.adding(self._copied_by_hand(), recorded.finished)
        self._found = {name: folder.read(name) for name in self._files}
        self._kept: dict[str, Keep] = {}
        for name, reason in self._in_the_way(on_board):
            if not self._is_kept(name):
                self._kept[name] = Keep(name, self._free_backup(name), reason)
        changed = [name for name, data in self._files.items() if self._found[name] != data]
        self.steps: list[Change] = [Remove(PART, shown=False)] if folder.has(PART) else []
        self.steps += self._installing(changed, files[settings_file.NAME])
        # An unfinished run may have changed boot.py without getting as far as saying so.
        self.replug = BOOT in changed or not self._old.finished

    def unused(self) -> list[str]:
        """Files that someone edited or copied here, which stay and which the board will ignore."""
        root = self._folder.root
        sources = self._folder.path(_FIRMWARE).rglob("[!.]*.py")
        names = {*self._old.digests, *(path.relative_to(root).as_posix() for path in sources)}
        used = {name.lower() for name in (*self._files, *(step.name for step in self.steps))}
        found = {name.lower(): name for name in sorted(names) if self._folder.has(name)}
        return [name for key, name in found.items() if key not in used]

    def room(self) -> int:
        """The most bytes of free space that the steps need at any moment."""
        cluster = self._folder.cluster()

        def rounded(size: int) -> int:
            return -(-size // cluster) * cluster

        used, most = _SPARE_BYTES, 0
        sizes: dict[str, int] = {}
        folders: set[str] = set()
        for step in self.steps:
            path = self._folder.path(step.name)
            before = sizes.get(step.name, rounded(path.stat().st_size) if path.is_file() else 0)
            sizes[step.name] = rounded(len(step.data)) if isinstance(step, Write) else 0
            if isinstance(step, Write):
                new = {name for name in _parents(step.name) if not self._folder.has(name)} - folders
                folders |= new
                used += cluster * len(new) + _ENTRY_BYTES
                most = max(most, used + sizes[step.name])  # The old file goes only afterwards.
            if not isinstance(step, Keep):
                used += sizes[step.name] - before
        return most

    def _copied_by_hand(self) -> dict[str, bytes]:
        """No manifest lists a copy of this version's source, but it is ours all the same."""
        return {
            name: data
            for name, data in image.files().items()
            if (name == CODE or name.startswith(_FIRMWARE))
            and self._files.get(name) != data
            and self._folder.read(name) == data
        }

    def _installing(self, changed: list[str], settings: bytes) -> Iterator[Change]:
        stale = list(self._stale())
        libraries = [name for name in changed if name not in (CODE, BOOT)]
        parked = bool(libraries or stale) and self._found[CODE] is not None
        if CODE in self._kept:
            yield self._kept[CODE]
        if parked:
            yield Write(CODE, PLACEHOLDER, shown=False)
        yield from (keep for keep in self._kept.values() if keep.name != CODE)
        yield from map(Remove, stale)  # First, for a drive that is nearly full.
        final = Manifest().adding(self._files, finished=True)
        outdated = changed or stale or final != self._old
        if outdated:
            interim = self._old.adding(self._files, finished=False)
            yield Write(MANIFEST, interim.encode(), shown=False)
            yield from (Remove(name, shown=False) for name in self._zip_records)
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
