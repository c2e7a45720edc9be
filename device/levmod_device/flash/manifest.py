"""The record, on the drive, of which files an installation put there.

Unzipping removes nothing, so each zip brings its record under a name of its own. The earlier
records stay to account for the files that it leaves behind, until a flash gathers them into one.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from levmod import MANIFEST
from levmod_device.flash.folder import Folder

_STEM = MANIFEST.removesuffix(".json")
_FROM_A_ZIP = re.compile(rf"{_STEM}-[0-9a-f]{{16}}\.json", re.IGNORECASE)

# Whatever a manifest says, nothing else can be ours. No part may start or end with a dot.
_PART = r"[\w-]+(\.[\w-]+)*"
_OUR_PLACES = re.compile(rf"code\.py|boot\.py|lib/(levmod/|adafruit_){_PART}(/{_PART})*", re.ASCII)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@dataclass
class Manifest:
    """Until it is `finished`, a file may be of the old installation or of the new."""

    digests: dict[str, list[str]] = field(default_factory=dict)
    finished: bool = False

    def owns(self, name: str, data: bytes) -> bool:
        return _digest(data) in self.digests.get(name, [])

    def adding(self, files: Mapping[str, bytes], finished: bool) -> "Manifest":
        digests = dict(self.digests)
        for name, data in files.items():
            digests[name] = sorted({*digests.get(name, []), _digest(data)})
        return Manifest(digests, finished)

    def encode(self) -> bytes:
        return json.dumps(
            {"finished": self.finished, "files": self.digests}, sort_keys=True
        ).encode()


def name_in_zip(record: bytes) -> str:
    return f"{_STEM}-{_digest(record)}.json"


def from_zips(folder: Folder) -> list[str]:
    """The names of the records that zips have left here."""
    names = folder.names(MANIFEST.rpartition("/")[0])
    return [name for name in names if _FROM_A_ZIP.fullmatch(name) and folder.path(name).is_file()]


def read(folder: Folder, names: Iterable[str]) -> Manifest:
    """What these records say between them."""
    records = [_decode(data) for data in map(folder.read, names) if data is not None]
    digests: dict[str, list[str]] = {}
    for record in records:
        for name, known in record.digests.items():
            digests[name] = sorted({*digests.get(name, []), *known})
    return Manifest(digests, bool(records) and all(record.finished for record in records))


def _decode(data: bytes) -> Manifest:
    """A damaged one owns nothing, so every file that differs is kept as the user's."""
    try:
        match json.loads(data):
            case {"finished": bool(finished), "files": dict(files)}:
                digests = {
                    name: [digest for digest in known if isinstance(digest, str)]
                    for name, known in files.items()
                    if _OUR_PLACES.fullmatch(name) and isinstance(known, list)
                }
                return Manifest(digests, finished)
    except (ValueError, RecursionError):
        pass
    return Manifest()
