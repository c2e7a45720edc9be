"""What the page needs in order to put levmod on a board, for runtime/installing.py."""

import json
from collections.abc import Mapping

from levmod_device import image, mpy
from levmod_device.flash import models
from levmod_device.flash.manifest import Manifest
from levmod_device.pack import archive, contents, volume


def recipe(held: Mapping[str, bytes]) -> bytes:
    """`held` is the page's own drive.

    The board's files are there already, but for the first byte of the compiled ones. So each is
    given as its name, its first bytes in hex, and the held file that has the rest, if one has.
    """
    holders = {data[1:]: path for path, data in held.items() if data}

    def listed(files: Mapping[str, bytes]) -> list[tuple[str, str, str]]:
        return [
            (name, (data[:1] if holder else data).hex(), holder)
            for name, data in files.items()
            for holder in [holders.get(data[1:], "") if data else ""]
        ]

    compiled = image.compiled(image.files())
    picos = [models.BY_ID[board] for board in models.PICOS]
    parts = {
        "image": listed(compiled),
        "zip": listed(archive.entries(contents.together(compiled, {}), with_settings=False)),
        "source": Manifest().adding(image.files(), finished=True).digests,
        "circuitpythons": mpy.CIRCUITPYTHONS,
        # A browser cannot ask how full a drive is, and only these boards' sizes are certain.
        "capacities": {pico.name: volume.build({}, pico.drive_bytes).free for pico in picos},
    }
    return json.dumps(parts).encode()
