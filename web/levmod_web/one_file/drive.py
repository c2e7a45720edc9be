"""Every file that the page's interpreters hold."""

from levmod_device import image
from levmod_web.one_file.porting import bundle

_ENTRIES = (
    "levmod_web.one_file.runtime.engine",
    "levmod_web.one_file.runtime.errands",
    "levmod_sim.stand_ins",
)


def files() -> dict[str, bytes]:
    """The board's image as it is, and apart from it the desktop's modules."""
    return image.files() | {f"desktop/{p}": data for p, data in bundle.files(*_ENTRIES).items()}
