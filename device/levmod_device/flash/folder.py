"""A drive's files, seen as the board sees them (blind to letter case) and written with care."""

import os
import shutil
import sys
from pathlib import Path

from levmod_device.errors import DeviceError
from levmod_device.flash import macos
from levmod_device.flash.tree import PART, Tree, formatted_cluster

if sys.platform == "darwin":
    import fcntl


class Folder(Tree):
    def __init__(self, root: Path) -> None:
        self.root = root

    def path(self, name: str) -> Path:
        """Spelt as whatever is there already."""
        if os.path.lexists(self.root / name):
            return self.root / name
        path = self.root
        for part in name.split("/"):
            if os.path.isdir(path) and not os.path.lexists(path / part):
                alike = [entry for entry in os.listdir(path) if entry.lower() == part.lower()]
                part = min(alike, default=part)
            path /= part
        return path

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def is_folder(self, name: str) -> bool:
        return self.path(name).is_dir()

    def size(self, name: str) -> int:
        path = self.path(name)
        return path.stat().st_size if path.is_file() else 0

    def names(self, name: str) -> list[str]:
        path = self.path(name)
        return [f"{name}/{entry}" for entry in sorted(os.listdir(path))] if path.is_dir() else []

    def read(self, name: str) -> bytes | None:
        """From the device rather than the computer's cache, except on Windows."""
        path = self.path(name)
        if not path.is_file():
            return None
        with path.open("rb") as file:
            _bypass_cache(file.fileno())
            return file.read()

    def write(self, name: str, data: bytes) -> None:
        """However it is interrupted, the file is either as it was or whole."""
        path, part = self.path(name), self.path(PART)
        path.parent.mkdir(parents=True, exist_ok=True)
        part.unlink(missing_ok=True)
        with part.open("xb") as file:
            _bypass_cache(file.fileno())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if self.read(PART) != data:
            raise DeviceError(f"{path} did not read back as written; try another cable or port")
        part.replace(path)
        while path != self.root:
            _drop_attributes(path)
            path = path.parent
        self._sync(self.path(name))

    def rename(self, name: str, new_name: str) -> None:
        self._sync(self.path(name).rename(self.path(new_name)))

    def remove(self, name: str) -> None:
        """And any folders that this leaves empty, which Python would take for packages."""
        path = self.path(name)
        path.unlink()
        _drop_attributes(path)
        while path.parent != self.root and not any(path.parent.iterdir()):
            path = path.parent
            path.rmdir()
            _drop_attributes(path)
        self._sync(path)

    def writable(self) -> bool:
        return os.access(self.root, os.W_OK) and bool(self.root.stat().st_mode & 0o222)

    def free(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster(self) -> int:
        if sys.platform == "win32":  # It has no statvfs.
            return formatted_cluster(shutil.disk_usage(self.root).total)
        return os.statvfs(self.root).f_frsize

    def _sync(self, path: Path) -> None:
        """Send the changed entries of the folders above this path to the device."""
        if sys.platform == "win32":
            return  # It cannot open a folder, and by default does not delay writes to USB drives.
        for parent in path.relative_to(self.root).parents:
            descriptor = os.open(self.root / parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        if macos.delays_writes():
            os.sync()  # The FAT belongs to no file or folder.


def _bypass_cache(descriptor: int) -> None:
    if sys.platform == "linux":
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
    elif sys.platform == "darwin":
        fcntl.fcntl(descriptor, fcntl.F_NOCACHE, 1)


def _drop_attributes(path: Path) -> None:
    """macOS keeps a file's attributes in 4 KB beside it. Ours would fill a quarter of a drive."""
    path.with_name("._" + path.name).unlink(missing_ok=True)
