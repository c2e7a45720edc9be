"""The files that only the set-up screen's interpreter holds. The game starts without them."""

import json
from collections.abc import Collection
from pathlib import Path

from anyascii import anyascii
from stop_words import safe_get_stop_words

from levmod_device import mpy
from levmod_tools.wordfiles.letters import LANGUAGES
from levmod_web.one_file import drive

_LIBRARY = Path(__file__).parent / "runtime/workshop/library"

# What MicroPython lacks, and the file of _LIBRARY that goes under each name.
STAND_INS = {
    "anyascii": "spelling",
    "collections": "containers",
    "collections.abc": "annotations",
    "csv": "delimited",
    "functools": "functions",
    "html": "spelling",
    "itertools": "iteration",
    "operator": "functions",
    "random": "chance",
    "re": "patterns",
    "stop_words": "spelling",
    "typing": "annotations",
    "levmod_tools.native": "native",
    "levmod_tools.games.levenshtein.measuring": "measuring",
    "levmod_tools.games.verbal.cores": "cores",
    "levmod_tools.wordfiles.repeats": "repeats",
}
# The Latin, Greek and Cyrillic letters, and the signs. Only a Latin word is ever spelt anew.
_SPELT = ((0x80, 0x530), (0x1D00, 0x2300), (0x2C60, 0x2C80), (0xA720, 0xA800))


def files(held: Collection[str]) -> dict[str, bytes]:
    """Less what the paths `held` already have."""
    sources = {f"lib/{name}": path for name, path in shared().items()}
    for module, stand_in in STAND_INS.items():
        # The drive's top comes before MicroPython's own modules in its path.
        place = "lib/" * module.startswith("levmod_") + module.replace(".", "/")
        is_package = any(other.startswith(module + ".") for other in STAND_INS)
        sources[place + "/__init__" * is_package + ".py"] = _LIBRARY / f"{stand_in}.py"
    return _tables() | {
        compiled: mpy.for_micropython(name.removeprefix("lib/"), path.read_bytes())
        for name, path in sources.items()
        if (compiled := name[:-3] + ".mpy") not in held
    }


def shared() -> dict[str, Path]:
    """What the workshop shares with the desktop, and its own modules but for the stand-ins."""
    return drive.shared(("workshop.desk", "workshop.library.browser"), STAND_INS)


def _tables() -> dict[str, bytes]:
    """For library/spelling.py."""
    tables = {
        "anyascii": {chr(code): anyascii(chr(code)) for span in _SPELT for code in range(*span)},
        "stop_words": {code: "\n".join(safe_get_stop_words(code)) for code in LANGUAGES},
    }
    return {
        f"tables/{name}.json": json.dumps(table, ensure_ascii=False).encode()
        for name, table in tables.items()
    }
