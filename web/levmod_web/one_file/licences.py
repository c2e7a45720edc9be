"""The notices that must go with what the page embeds."""

from pathlib import Path

from levmod_device import image
from levmod_web.one_file.scripts import PACKAGES

_NOTICES = Path(__file__).parent / "notices"  # For what comes with no notice in its package.


def notices() -> dict[str, str]:
    """By what they cover."""
    drive = image.files()
    return {
        "levmod, and Adafruit's drivers": drive["lib/levmod/LICENSES.txt"].decode(),
        "SCOWL, for the words": drive["lib/levmod/core/games/levenshtein/SCOWL.txt"].decode(),
        **{path.stem: path.read_text("utf-8") for path in sorted(_NOTICES.glob("*.txt"))},
        "uqr, for QR codes": (PACKAGES / "uqr/LICENSE").read_text("utf-8"),
    }
