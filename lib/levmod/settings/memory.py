"""Seals the records that the module keeps in microcontroller.nvm. docs/memory.md has the format.

The wiring's record comes first, and the rest is a journal. Reading the wiring is left to
reader.py, so that a module which writes nothing need not hold this file.
"""

from binascii import crc32
from struct import pack

SEAL_BYTES = 5


def sealed(version: int, data: bytes) -> bytes:
    record = bytes([version]) + data
    return record + pack("<I", crc32(record))
