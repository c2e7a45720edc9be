"""Formats a drive with FatFs, as CircuitPython does, and fills it."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath
from unittest import mock

import fatfs

DATE = datetime(2026, 1, 1)  # Of every file, so that the same files give the same bytes.

_LABEL = b"CIRCUITPY  "
_VOLUME_ID = b"\x08"  # The attribute that makes a folder's entry the label.

# CircuitPython puts these on a new drive, to keep a computer's search index and trash off it.
_MARKERS = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")


@dataclass(frozen=True)
class Volume:
    """`free` counts whole clusters, and is 0 if the files did not all fit."""

    data: bytes
    free: int


def build(files: Mapping[str, bytes], size: int) -> Volume:
    """Names must be ASCII."""
    disk = bytearray(size)
    partition = fatfs.Partition(fatfs.RamDisk(disk))
    with mock.patch.object(fatfs.wrapper, "datetime") as clock:  # It has no setting for this.
        clock.datetime.now.return_value = DATE
        partition.mkfs()
        _label(disk)
        partition.mount()
        try:
            _fill(partition, dict.fromkeys(_MARKERS, b"") | dict(files))
            data = bytes(disk)
            with partition.open("/.free", "w") as rest:  # Nor can it be asked what is left.
                return Volume(data, rest.write(bytes(size)))
        except fatfs.FatFSException as error:
            if error.code != fatfs.FR_DENIED:  # No cluster is left for a folder.
                raise
            return Volume(b"", 0)
        finally:
            partition.unmount()


def _label(disk: bytearray) -> None:
    """In the boot sector, and as the first entry of the root folder, which follows the FATs."""
    sector, reserved, fats, fat_sectors = struct.unpack_from("<HxHB5xH", disk, 11)
    struct.pack_into("11s", disk, 43, _LABEL)
    struct.pack_into("12s", disk, (reserved + fats * fat_sectors) * sector, _LABEL + _VOLUME_ID)


def _fill(partition: fatfs.Partition, files: Mapping[str, bytes]) -> None:
    folders = {str(folder).lower() for name in files for folder in PurePosixPath(name).parents[:-1]}
    for folder in sorted(folders):
        partition.mkdir("/" + folder)
    for name, data in files.items():
        with partition.open("/" + name, "w") as file:
            file.write(data)
