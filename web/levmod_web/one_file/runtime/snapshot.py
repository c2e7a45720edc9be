"""A board's drive, as the page has read it."""

from levmod_device.flash.tree import Tree, formatted_cluster

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A name, then its size or None for a folder, then the file here that has its contents, or "".
    Entry = tuple[str, int | None, str]


class Snapshot(Tree):
    """`capacity` is the room on the drive when it is empty, or 0 if that is not known."""

    def __init__(self, entries: "list[Entry]", capacity: int) -> None:
        self._capacity = capacity
        self._entries = {entry[0].lower(): entry for entry in entries}
        self._inside: dict[str, list[str]] = {}
        for name, _, _ in entries:
            folder, _, last = name.rpartition("/")
            self._inside.setdefault(folder.lower(), []).append(last)

    def has(self, name: str) -> bool:
        return name.lower() in self._entries

    def is_folder(self, name: str) -> bool:
        return self.has(name) and self._entries[name.lower()][1] is None

    def names(self, name: str) -> list[str]:
        return [f"{name}/{last}" for last in sorted(self._inside.get(name.lower(), []))]

    def read(self, name: str) -> bytes | None:
        if not self.has(name) or not self._entries[name.lower()][2]:
            return None
        with open("/" + self._entries[name.lower()][2], "rb") as file:
            return file.read()

    def size(self, name: str) -> int:
        return (self.has(name) and self._entries[name.lower()][1]) or 0

    def cluster(self) -> int:
        return formatted_cluster(self._capacity)

    def free(self) -> int:
        """At most this, since a folder may take more than one cluster."""
        cluster = self.cluster()
        sizes = [cluster if size is None else size for _, size, _ in self._entries.values()]
        return self._capacity - sum(-(-size // cluster) * cluster for size in sizes)
