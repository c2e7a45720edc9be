"""A record that is written often, in the part of the memory that the wiring leaves free.

Each write takes the next blank slot, since writing over anything erases the whole sector. An erase
that is cut short can spare any of the old records. So the last slot is written just before each
erase, and while that slot holds anything at all, no other counts.
"""

from levmod.settings.memory import SEAL_BYTES, sealed
from levmod.settings.reader import WIRING_BYTES, unsealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray


class Journal:
    """Every record has `size` bytes. `spare` is how many more can be written without an erase."""

    def __init__(self, nvm: "ByteArray", version: int, size: int) -> None:
        self._nvm = nvm
        self._version = version
        self._width = size + SEAL_BYTES
        self._blank = b"\xff" * self._width
        self._last = (len(nvm) - WIRING_BYTES) // self._width - 1
        self._used = self._last + 1
        while self._used and bytes(self._slot(self._used - 1)) == self._blank:
            self._used -= 1

    @property
    def spare(self) -> int:
        return max(0, self._last - self._used)

    def read(self) -> bytes | None:
        """The newest whole record."""
        for slot in range(self._used - 1, -1, -1):
            data = unsealed(self._slot(slot), self._version)
            if data or slot == self._last:
                return data
        return None

    def write(self, data: bytes) -> None:
        """It takes the flash under a millisecond, or with no slot to spare as long as tidy()."""
        record = sealed(self._version, data)
        if self.spare:
            self._put(self._used, record)
        else:
            self._start_afresh(record)

    def tidy(self) -> None:
        """Free every slot but the newest record's.

        This stops the board for 52 ms, and a power cut meanwhile can take the wiring with it.
        """
        if self._used > 1:
            data = self.read()
            self._start_afresh(sealed(self._version, data) if data else bytes(self._width))

    def _start_afresh(self, record: bytes) -> None:
        slots = bytearray((self._last + 1) * self._width)  # Filled in place, to spare the heap.
        for at in range(0, len(slots), self._width):
            slots[at : at + self._width] = self._blank if at else record
        if self._used <= self._last:
            self._put(self._last, record)
        self._put(0, slots)

    def _put(self, slot: int, data: bytes | bytearray) -> None:
        start = self._start(slot)
        self._nvm[start : start + len(data)] = data
        self._used = slot + 1

    def _slot(self, slot: int) -> bytearray:
        return self._nvm[self._start(slot) : self._start(slot + 1)]

    def _start(self, slot: int) -> int:
        return WIRING_BYTES + slot * self._width
