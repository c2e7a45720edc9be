"""The games' own lists, wherever the firmware is: on a computer, or on the page's interpreter."""

import levmod
from levmod.settings.lists import Lists

_FIRMWARE = levmod.__file__.rpartition("__init__")[0]

LISTS = Lists(lambda path, _: open(path.replace("/lib/levmod/", _FIRMWARE), "rb"))  # noqa: SIM115


def lines(name: str) -> list[str]:
    with open(_FIRMWARE + "core/games/" + name, "rb") as file:
        return file.read().decode().splitlines()
