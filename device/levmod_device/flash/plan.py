"""Works out the steps of an installation, in an order that is safe to stop at any point."""

from levmod import MANIFEST
from levmod.settings import settings_file
from levmod_device.flash import manifest
from levmod_device.flash.manifest import Manifest
from levmod_device.flash.tree import PART, Tree, parents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

CODE, BOOT = "code.py", "boot.py"
_FIRMWARE = "lib/levmod"
_SWAP = ".crswap"  # Chromium writes a file under its name and this, and a pulled cable leaves that.

# The board runs code.py again whenever the copying pauses. This keeps it from mixing two versions.
PLACEHOLDER = b'print("levmod is only partly installed. Run levmod flash again.")\n'

_ENTRY_BYTES = 128  # What a file with a long name takes of its folder.
_SPARE_BYTES = 3 * 4096  # For the attributes that macOS adds to the file in hand and to folders.


class Change:
    """As text it is a line for the user, or empty if it is only part of the method."""

    name: str


class Write(Change):
    def __init__(self, name: str, data: bytes, shown: bool = True) -> None:
        self.name, self.data, self._shown = name, data, shown

    def __str__(self) -> str:
        return f"write   {self.name}" if self._shown else ""


class Keep(Change):
    """Renames something of the user's that is in the way."""

    def __init__(self, name: str, backup: str, reason: str) -> None:
        self.name, self.backup, self.reason = name, backup, reason

    def __str__(self) -> str:
        return f"keep    {self.name} as {self.backup} ({self.reason})"


class Remove(Change):
    def __init__(self, name: str, shown: bool = True) -> None:
        self.name, self._shown = name, shown

    def __str__(self) -> str:
        return f"remove  {self.name}" if self._shown else ""


class InstallPlan:
    """Making one only reads. In a plain folder, as opposed to `on_board`, nothing is a shadow.

    `source` records this version's source files, which someone may have copied there by hand.
    """

    def __init__(
        self, folder: Tree, files: "Mapping[str, bytes]", source: Manifest, on_board: bool
    ) -> None:
        self._folder = folder
        self._files = {name: data for name, data in files.items() if name != settings_file.NAME}
        self._names = sorted(self._files)
        self._zip_records = manifest.from_zips(folder)
        recorded = manifest.read(folder, [MANIFEST] + self._zip_records)
        self._old = recorded.adding(self._copied_by_hand(source), recorded.finished)
        self._found = {name: folder.read(name) for name in self._names}
        self._kept: dict[str, Keep] = {}
        for name, reason in self._in_the_way(on_board):
            if not self._is_kept(name):
                self._kept[name] = Keep(name, folder.free_backup(name), reason)
        changed = [name for name in self._names if self._found[name] != self._files[name]]
        self.steps: list[Change] = [Remove(name, shown=False) for name in self._half_written()]
        self.steps += list(self._installing(changed, files[settings_file.NAME]))
        # An unfinished run may have changed boot.py without getting as far as saying so.
        self.replug = BOOT in changed or not self._old.finished

    def unused(self) -> list[str]:
        """Files that someone edited or copied here, which stay and which the board will ignore."""
        below = [name for name in self._folder.below(_FIRMWARE) if ".bak/" not in name]
        sources = [name for name in below if name.endswith(".py") and "/." not in name]
        names = sorted(list(self._old.digests) + sources)
        used = {name.lower() for name in self._names + [step.name for step in self.steps]}
        found = {
            name.lower(): name
            for name in names
            if self._folder.has(name) and not self._is_kept(name)
        }
        return sorted(name for key, name in found.items() if key not in used)

    def _copied_by_hand(self, source: Manifest) -> dict[str, bytes]:
        """No manifest lists a copy of this version's source, but it is ours all the same."""
        return {
            name: data
            for name in source.digests
            if name == CODE or name.startswith(_FIRMWARE + "/")
            for data in [self._folder.read(name)]
            if data is not None and data != self._files.get(name) and source.owns(name, data)
        }

    def _half_written(self) -> list[str]:
        swaps = [name for name in self._folder.below(_FIRMWARE) if name.endswith(_SWAP)]
        return [
            name for name in [PART, CODE + _SWAP, BOOT + _SWAP] + swaps if self._folder.has(name)
        ]

    def _installing(self, changed: list[str], settings: bytes) -> "Iterator[Change]":
        stale = list(self._stale())
        libraries = [name for name in changed if name not in (CODE, BOOT)]
        parked = bool(libraries or stale) and self._found[CODE] is not None
        if CODE in self._kept:
            yield self._kept[CODE]
        if parked:
            yield Write(CODE, PLACEHOLDER, shown=False)
        yield from (self._kept[name] for name in sorted(self._kept) if name != CODE)
        yield from map(Remove, stale)  # First, for a drive that is nearly full.
        final = Manifest().adding(self._files, finished=True).encode()
        outdated = changed or stale or final != self._old.encode()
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
            yield Write(MANIFEST, final, shown=False)

    def _stale(self) -> "Iterator[str]":
        """Files of an earlier version that nobody has edited."""
        current = {name.lower() for name in self._names + [MANIFEST]}
        for name in sorted(self._old.digests):
            if name.lower() not in current and not self._is_kept(name):
                current.add(name.lower())  # Two spellings are one file.
                data = self._folder.read(name)
                if data is not None and self._old.owns(name, data):
                    yield name

    def _in_the_way(self, on_board: bool) -> "Iterator[tuple[str, str]]":
        folder = self._folder
        names = self._names + [MANIFEST, settings_file.NAME]
        folders = {parent for name in names for parent in parents(name)}
        for name in sorted(folders):
            if folder.has(name) and not folder.is_folder(name):
                yield name, "a folder goes here"
        for name in names:
            if folder.is_folder(name):
                yield name, "a file goes here"
        for name in self._names:
            data = self._found[name]  # A browser that was interrupted leaves an empty one.
            if not data or data in (self._files[name], PLACEHOLDER):
                continue
            if not self._old.owns(name, data):
                yield name, "edited" if name in self._old.digests else "not levmod's"
        for name in self._shadows() if on_board else ():
            if folder.has(name):
                yield name, "the board would load it instead of levmod's"

    def _shadows(self) -> list[str]:
        """CircuitPython takes the root before lib, a folder before .py, and .py before .mpy."""
        places = ["code.txt"]
        for name in self._names:
            stem, _, suffix = name.rpartition(".")
            if name.startswith("lib/") and suffix == "py":
                top = stem.split("/")[1]
                places += [top + ".py", top + ".mpy"] + self._folders(top, stem)
            elif suffix == "mpy":  # code.py puts these before the root.
                places += [stem + ".py"] + self._folders(stem)
        return sorted(set(places))

    def _folders(self, *names: str) -> list[str]:
        return [name for name in names if self._folder.is_folder(name)]

    def _is_kept(self, name: str) -> bool:
        return any(place in self._kept for place in parents(name) + [name])


def shortage(folder: Tree, steps: list[Change], free: int) -> str:
    """Why a drive with this many free bytes has no room for the steps, if it has none."""
    room = _room(folder, steps)
    if room <= free:
        return ""
    figures = f"{-(-room // 1024)} KB of free space and it has {free // 1024} KB"
    return f"is too full: levmod needs {figures}; delete some files and empty the trash"


def _room(folder: Tree, steps: list[Change]) -> int:
    """The most bytes of free space that the steps need at any moment."""
    cluster = folder.cluster()

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    used, most = _SPARE_BYTES, 0
    sizes: dict[str, int] = {}
    folders: set[str] = set()
    for step in steps:
        before = sizes.get(step.name, rounded(folder.size(step.name)))
        sizes[step.name] = rounded(len(step.data)) if isinstance(step, Write) else 0
        if isinstance(step, Write):
            new = {name for name in parents(step.name) if not folder.has(name)} - folders
            folders |= new
            used += cluster * len(new) + _ENTRY_BYTES
            most = max(most, used + sizes[step.name])  # The old file goes only afterwards.
        if not isinstance(step, Keep):
            used += sizes[step.name] - before
    return most
