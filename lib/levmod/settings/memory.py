"""What the module remembers through a power cut, in microcontroller.nvm.

The wiring's record comes first, and the rest is a journal. docs/memory.md gives the format.
"""

from binascii import crc32
from struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

WIRING_BYTES = 128
SEAL_BYTES = 5


def sealed(version: int, data: bytes) -> bytes:
    record = bytes([version]) + data
    return record + pack("<I", crc32(record))


def unsealed(nvm: "ByteArray", start: int, size: int, version: int) -> bytes | None:
    """The data of the record that lies there, unless it is damaged or of another version."""
    record = bytes(nvm[start : start + size])
    return record[1:-4] if record == sealed(version, record[1:-4]) else None
