"""The notices that must go with what the page embeds."""

from importlib.metadata import distribution
from pathlib import Path

from levmod_device import image
from levmod_web.one_file.scripts import PACKAGES

_NOTICES = Path(__file__).parent / "notices"  # For what comes with no notice in its package.
_FROM_NPM = {"entities": "HTML in lists", "fflate": "zips", "hucre": "workbooks", "uqr": "QR codes"}
_FROM_PYPI = {"anyascii": "accents", "stop-words": "articles"}


def notices() -> dict[str, str]:
    """By what they cover."""
    drive = image.files()
    return {
        "levmod, and Adafruit's drivers": drive["lib/levmod/LICENSES.txt"].decode(),
        "SCOWL, for the words": drive["lib/levmod/core/games/levenshtein/SCOWL.txt"].decode(),
        **{path.stem: path.read_text("utf-8") for path in sorted(_NOTICES.glob("*.txt"))},
        **{f"{name}, for {use}": _of_npm(name) for name, use in _FROM_NPM.items()},
        **{f"{name}, for {use}": _of_pypi(name) for name, use in _FROM_PYPI.items()},
    }


def _of_npm(name: str) -> str:
    return (PACKAGES / name / "LICENSE").read_text("utf-8")


def _of_pypi(name: str) -> str:
    text = distribution(name).read_text("licenses/LICENSE")
    assert text, name
    return text
