"""What the plan of an installation asks of a drive.

The one-file page runs this, banner.py, manifest.py and plan.py, so they keep to MicroPython.
"""

PART = ".levmod-part"  # Each file is written under this name, and gets its own once it is whole.
_MIB = 1024 * 1024


class Tree:
    """Names are relative to its top, with forward slashes, and are blind to letter case."""

    def has(self, name: str) -> bool:
        raise NotImplementedError

    def is_folder(self, name: str) -> bool:
        raise NotImplementedError

    def names(self, name: str) -> list[str]:
        """Of what is in this folder, if there is one."""
        raise NotImplementedError

    def read(self, name: str) -> bytes | None:
        """None if it is no file."""
        raise NotImplementedError

    def size(self, name: str) -> int:
        """0 if it is no file."""
        raise NotImplementedError

    def cluster(self) -> int:
        """A file takes a whole number of these."""
        raise NotImplementedError

    def below(self, name: str) -> list[str]:
        """All that is in this folder, at any depth."""
        return [found for entry in self.names(name) for found in [entry] + self.below(entry)]

    def free_backup(self, name: str) -> str:
        backup, number = f"{name}.bak", 1
        while self.has(backup):
            number += 1
            backup = f"{name}.{number}.bak"
        return backup


def formatted_cluster(size: int) -> int:
    """The cluster that CircuitPython gives a drive of this size."""
    return 512 if size < 2 * _MIB else 1024 if size < 8 * _MIB else 2048


def parents(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]
