"""microcontroller.nvm: one sector of the flash chip.

It follows shared-bindings/nvm/ByteArray.c and ports/raspberrypi/common-hal/nvm/ByteArray.c. The
times are a W25Q16JV's typical ones. What a power cut leaves behind is our own guess: each bit that
was to change has done so with a chance that grows from none to certain while the step lasts.
"""

from random import Random

from levmod_sim.pico.clock import MS, US, Clock

SECTOR = 4096
PAGE = 256
ERASE_NS = 45 * MS
PROGRAM_NS = 400 * US
BLANK = b"\xff" * SECTOR


class Nvm:
    """`data` outlasts the power. `erases` and `programs` count the sectors and pages written."""

    def __init__(self, clock: Clock, rng: Random) -> None:
        self._clock = clock
        self._rng = rng
        self.data: bytearray | memoryview = bytearray(BLANK)
        self.erases = self.programs = 0

    def __len__(self) -> int:
        return SECTOR

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return bytearray(self.data[_span(index)]) if isinstance(index, slice) else self.data[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        wanted = bytearray(self.data)
        if isinstance(index, slice):
            span = _span(index)
            if not isinstance(value, bytes | bytearray | memoryview):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != span.stop - span.start:
                raise ValueError("Slice and value different lengths.")
            wanted[span] = value
        else:
            assert isinstance(value, int)
            wanted[index] = value
            span = slice(index % SECTOR, index % SECTOR + 1)
        self._write(span, wanted)

    def _write(self, span: slice, wanted: bytearray) -> None:
        """Blank bytes are only programmed. Any others cost an erase, even to write them again."""
        erase = bytes(self.data[span]) != BLANK[span]
        touched = range(SECTOR) if erase else range(span.start, span.stop)
        pages = range(touched[0] // PAGE * PAGE, touched.stop, PAGE) if touched else ()
        began = self._clock.now
        try:
            self._clock.spend(erase * ERASE_NS + len(pages) * PROGRAM_NS)
        finally:  # This is also where a power cut ends the wait.
            ns = self._clock.now - began
            if erase:
                self.erases += 1
                self._move(slice(0, SECTOR), BLANK, ns / ERASE_NS)
                ns -= ERASE_NS
            for start in pages:
                if ns > 0:
                    self.programs += 1
                    page = slice(start, start + PAGE)
                    self._move(page, bytes(wanted[page]), ns / PROGRAM_NS)
                ns -= PROGRAM_NS

    def _move(self, span: slice, goal: bytes, progress: float) -> None:
        if progress >= 1:
            self.data[span] = goal
            return
        for at, byte in enumerate(goal, span.start):
            if change := self.data[at] ^ byte:
                reached = sum(1 << bit for bit in range(8) if self._rng.random() < progress)
                self.data[at] ^= change & reached


def _span(index: slice) -> slice:
    start, stop, step = index.indices(SECTOR)
    if step != 1:
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
    return slice(start, max(start, stop))
