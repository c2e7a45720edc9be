"""Chooses the files that go into a pack: levmod's and the host's own."""

from collections.abc import Mapping

from levmod import MANIFEST
from levmod.core.options import Options
from levmod.core.problem import Problem, quote
from levmod.settings import settings_file
from levmod_device.drive import Drive
from levmod_device.flash.manifest import Manifest
from levmod_device.flash.models import Model
from levmod_device.pack import volume
from levmod_device.pack.volume import Volume

SPARE = 16 * 1024  # For boot_out.txt, and for an editor to save settings.toml.


def own_files(drive: Drive, options: Options) -> dict[str, bytes]:
    """The settings of a drive that loads as these options, and the lists that they name."""
    names = [name for name in (settings_file.NAME, options.word_file, options.deck_file) if name]
    for name in names:
        if not name.isascii():
            raise Problem(f"{quote(name)} cannot be packed; rename it with the letters A to Z")
    return {name: drive.get(name) or b"" for name in names}


def volume_for(model: Model, ours: Mapping[str, bytes], own: Mapping[str, bytes]) -> Volume:
    """`ours` is an image, and `own` the host's files."""
    drive = volume.build(together(ours, own), model.drive_bytes)
    if drive.free >= SPARE:
        return drive
    place = f"the {model.name}'s {model.drive_bytes // 1024} KB drive"
    if volume.build(together(ours, {}), model.drive_bytes).free < SPARE:
        raise Problem(f"levmod's source leaves too little of {place}; pack the compiled files")
    size = sum(map(len, own.values())) // 1024
    raise Problem(f"levmod and {size} KB of your files do not fit {place}; shorten your lists")


def together(ours: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """With the manifest of `ours`."""
    recorded = {name: data for name, data in ours.items() if name != settings_file.NAME}
    record = Manifest().adding(recorded, finished=True).encode()
    spelling = {name.lower(): name for name in (*own, *ours)}  # To FAT, each is one file.
    return {**ours, MANIFEST: record} | {spelling[name.lower()]: own[name] for name in own}
