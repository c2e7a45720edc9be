"""The files of a CIRCUITPY drive, gathered from this installation."""

import functools
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

import levmod
from levmod.settings.reader import read_settings

# The drivers, from their installed packages. adafruit_bus_device is built into CircuitPython.
_DRIVERS = {
    "adafruit-circuitpython-ht16k33": (
        "adafruit_ht16k33/__init__.py",
        "adafruit_ht16k33/ht16k33.py",
    ),
    "adafruit-circuitpython-matrixkeypad": ("adafruit_matrixkeypad.py",),
    "adafruit-circuitpython-mcp2515": (
        "adafruit_mcp2515/__init__.py",
        "adafruit_mcp2515/timer.py",
        "adafruit_mcp2515/canio/__init__.py",
    ),
    "adafruit-circuitpython-ticks": ("adafruit_ticks.py",),
}
_ROOT_FILES = ("boot.py", "code.py", "settings.toml")
_CAN_LINK = ("lib/adafruit_mcp2515/", "lib/levmod/links/can_", "lib/levmod/links/ktane_hw")

CAN_LEFT_OUT = 'the drive is short of room, so LINK = "ktane-hw" is left out.'


def files() -> dict[str, bytes]:
    """The contents of each file, by its path on the drive, with forward slashes."""
    return dict(_gather())


def root() -> Path:
    """Where the repository's own files are: a wheel carries some, and a checkout is its own."""
    packaged = Path(__file__).parent / "root"
    return packaged if packaged.is_dir() else Path(levmod.__file__).parents[2]


def smallest(image: Mapping[str, bytes], settings: bytes) -> dict[str, bytes]:
    """For a drive that is short of room: without the CAN link, unless these settings choose it."""
    on_can = read_settings(settings).link == "ktane-hw"
    return {name: data for name, data in image.items() if on_can or not name.startswith(_CAN_LINK)}


@functools.cache
def _gather() -> dict[str, bytes]:
    firmware = Path(levmod.__file__).parent
    sources = {name: root() / name for name in _ROOT_FILES}
    for path in sorted(firmware.rglob("*"), key=Path.as_posix):
        if path.suffix in (".py", ".txt", ".bin"):
            sources["lib/levmod/" + path.relative_to(firmware).as_posix()] = path
    for package, names in _DRIVERS.items():
        distribution = metadata.distribution(package)
        sources |= {"lib/" + name: Path(str(distribution.locate_file(name))) for name in names}
    contents = {name: path.read_bytes() for name, path in sources.items()}
    return contents | {"lib/levmod/LICENSES.txt": _licences()}


def _licences() -> bytes:
    texts = []
    for package in ("ktane-levenshtein", *_DRIVERS):
        text = metadata.distribution(package).read_text("licenses/LICENSE")
        assert text, f"{package} is installed without its licence"
        texts.append(f"== {package} ==\n\n{text}")
    return "\n".join(texts).encode()
