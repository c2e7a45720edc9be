"""The record, on the drive, of which files an installation put there.

Unzipping removes nothing, so each zip brings its record under a name of its own. The earlier
records stay to account for the files that it leaves behind, until a flash gathers them into one.
"""

import hashlib
import json
import re

from levmod import MANIFEST
from levmod_device.flash.tree import Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

_STEM = MANIFEST.rpartition(".")[0]
_DIGITS = 16
_FROM_A_ZIP = re.compile(_STEM + "-" + "[0-9a-f]" * _DIGITS + r"\.json")
_NAME = re.compile(r"[-A-Za-z0-9_]+(\.[-A-Za-z0-9_]+)*")  # It neither starts nor ends with a dot.


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).digest().hex()[:_DIGITS]


def _is_wholly(pattern: "re.Pattern[str]", name: str) -> bool:
    found = pattern.match(name)
    return found is not None and found.group(0) == name


def _is_our_place(name: str) -> bool:
    """Whatever a manifest says, nothing else can be ours."""
    if any(name.startswith(place) for place in ("lib/levmod/", "lib/adafruit_")):
        return all(_is_wholly(_NAME, part) for part in name.split("/"))
    return name in ("code.py", "boot.py")


class Manifest:
    """Until it is `finished`, a file may be of the old installation or of the new."""

    def __init__(self, digests: dict[str, list[str]] | None = None, finished: bool = False) -> None:
        self.digests = digests or {}
        self.finished = finished

    def owns(self, name: str, data: bytes) -> bool:
        return _digest(data) in self.digests.get(name, [])

    def adding(self, files: "Mapping[str, bytes]", finished: bool) -> "Manifest":
        digests = dict(self.digests)
        for name, data in files.items():
            digests[name] = sorted(set(digests.get(name, []) + [_digest(data)]))
        return Manifest(digests, finished)

    def encode(self) -> bytes:
        """In the order of the names, which MicroPython's json cannot be asked for."""
        digests = sorted(self.digests.items())
        files = ", ".join(f"{json.dumps(name)}: {json.dumps(known)}" for name, known in digests)
        return (
            '{"files": {' + files + '}, "finished": ' + json.dumps(self.finished) + "}"
        ).encode()


def name_in_zip(record: bytes) -> str:
    return f"{_STEM}-{_digest(record)}.json"


def from_zips(folder: Tree) -> list[str]:
    """The names of the records that zips have left here."""
    names = [name for name in folder.names(_STEM.rpartition("/")[0]) if not folder.is_folder(name)]
    return [name for name in names if _is_wholly(_FROM_A_ZIP, name.lower())]


def read(folder: Tree, names: "Iterable[str]") -> Manifest:
    """What these records say between them."""
    records = [_decode(data) for data in map(folder.read, names) if data is not None]
    digests: dict[str, list[str]] = {}
    for record in records:
        for name, known in record.digests.items():
            digests[name] = sorted(set(digests.get(name, []) + known))
    return Manifest(digests, bool(records) and all(record.finished for record in records))


def _decode(data: bytes) -> Manifest:
    """A damaged one owns nothing, so every file that differs is kept as the user's."""
    try:
        record = json.loads(data)
        finished, files = record["finished"], record["files"].items()
    except (ValueError, RuntimeError, LookupError, TypeError, AttributeError):
        return Manifest()
    digests = {
        name: [digest for digest in known if isinstance(digest, str)]
        for name, known in files
        if isinstance(name, str) and _is_our_place(name) and isinstance(known, list)
    }
    return Manifest(digests, finished is True)
