"""The zip, which is unpacked over whatever a drive holds."""

import io
import zipfile
from collections.abc import Mapping

from levmod import MANIFEST
from levmod.settings import settings_file
from levmod_device import image
from levmod_device.flash import manifest
from levmod_device.pack.volume import DATE

EXAMPLE = "settings-example.toml"

_UNIX, _READABLE_FILE = 3, 0o100644


def entries(files: Mapping[str, bytes], with_settings: bool) -> dict[str, bytes]:
    """It overwrites neither the drive's manifest nor, unless asked to, its settings."""
    files = {**files, EXAMPLE: image.files()[settings_file.NAME]}
    if not with_settings:
        del files[settings_file.NAME]
    record = files.pop(MANIFEST)
    files[manifest.name_in_zip(record)] = record
    files["code.py"] = files.pop("code.py")  # Last, since a board runs it as soon as it arrives.
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The bytes depend only on the files' names, order and contents."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, DATE.timetuple()[:6])
            entry.create_system = _UNIX
            entry.external_attr = _READABLE_FILE << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return result.getvalue()
