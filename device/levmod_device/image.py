"""The files of a CIRCUITPY drive, gathered from this installation."""

import functools
import re
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

import levmod
from levmod import pins
from levmod.parts import font
from levmod.settings.reader import WIRING_BYTES, WIRING_VERSION
from levmod_device import mpy

# The drivers, from their installed packages. adafruit_bus_device is built into CircuitPython.
_DRIVERS = {
    "adafruit-circuitpython-matrixkeypad": "adafruit_matrixkeypad.py",
    "adafruit-circuitpython-ticks": "adafruit_ticks.py",
}
_ROOT_FILES = ("boot.py", "code.py", "settings.toml")

# CircuitPython prefers a folder to a file, and .py to .mpy, and unpacking a zip removes nothing.
# So each version's compiled firmware has a folder to itself, where nothing stale can outrank it.
COMPILED = "lib/levmod/compiled"
_COMPILED_FIRMWARE = f"{COMPILED}/{levmod.VERSION}"
_REFUSED = f"{COMPILED}/levmod_refused.py"


def files() -> dict[str, bytes]:
    """The source image: each file's contents, by its path on the drive, with forward slashes."""
    return dict(_gather())


def compiled(source: Mapping[str, bytes]) -> dict[str, bytes]:
    """That image with its modules compiled for CircuitPython, and a code.py that loads them."""
    result = {}
    for name, data in source.items():
        if name.startswith("lib/") and name.endswith(".py"):
            module = name.removeprefix("lib/")
            folder = _COMPILED_FIRMWARE if module.startswith("levmod/") else COMPILED
            result[f"{folder}/{module[:-3]}.mpy"] = mpy.for_circuitpython(module, data)
        else:
            result[name] = data
    result["code.py"] = _with_constants(source["code.py"], COMPILED=f"/{_COMPILED_FIRMWARE}")
    result[_REFUSED] = _refused()
    return result


def source_of(name: str) -> str:
    """The path in the source image of an .mpy file that compiled() makes."""
    module = name.removeprefix(f"{_COMPILED_FIRMWARE}/").removeprefix(f"{COMPILED}/")
    return f"lib/{module.removesuffix('.mpy')}.py"


def root() -> Path:
    """Where the repository's own files are: a wheel carries some, and a checkout is its own."""
    packaged = Path(__file__).parent / "root"
    return packaged if packaged.is_dir() else Path(levmod.__file__).parents[2]


@functools.cache
def _gather() -> dict[str, bytes]:
    firmware = Path(levmod.__file__).parent
    sources = {name: root() / name for name in _ROOT_FILES}
    for path in sorted(firmware.rglob("*"), key=Path.as_posix):
        if path.suffix in (".py", ".txt", ".bin"):
            sources["lib/levmod/" + path.relative_to(firmware).as_posix()] = path
    for package, name in _DRIVERS.items():
        sources["lib/" + name] = Path(str(metadata.distribution(package).locate_file(name)))
    contents = {name: path.read_bytes() for name, path in sources.items()}
    return contents | {"lib/levmod/LICENSES.txt": _licences()}


def _refused() -> bytes:
    rows = {pins.TOP: "UPDATE", pins.BOTTOM: "LEVMOD", (pins.ENTRY,): ""}
    return _with_constants(
        Path(__file__).with_name("refused.py").read_bytes(),
        PINS=pins.PINS,
        WIRING_RECORD=(WIRING_VERSION, WIRING_BYTES),
        ROWS=[
            ([pins.WIRINGS[role].address for role in roles], font.row_masks(text))
            for roles, text in rows.items()
        ],
    )


def _with_constants(source: bytes, **values: object) -> bytes:
    for name, value in values.items():
        source = re.sub(rf"(?m)^{name}\b[^\r\n]*".encode(), f"{name} = {value!r}".encode(), source)
    return source


def _licences() -> bytes:
    texts = []
    for package in ("ktane-levenshtein", *_DRIVERS):
        text = metadata.distribution(package).read_text("licenses/LICENSE")
        assert text, f"{package} is installed without its licence"
        texts.append(f"== {package} ==\n\n{text}")
    return "\n".join(texts).encode()
