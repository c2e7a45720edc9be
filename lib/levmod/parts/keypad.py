"""Turns a bouncing matrix with no diodes into one press and one release for each key."""

from adafruit_matrixkeypad import Matrix_Keypad
from adafruit_ticks import ticks_diff, ticks_ms
from digitalio import Pull
from micropython import const

from levmod.core.keys import KEYS, SUB
from levmod.parts import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut

RELEASE_MS = 13  # Longer than the 10 ms of bounce that we allow for.
# A key that could be a ghost must stay beyond doubt for this long. It must also be seen without a
# break for longer than a bounce, and for this many scans in case the loop stalled between them.
_PROOF_MS = const(20)
_STEADY_MS = const(_PROOF_MS * 2 // 3)
_PROOF_SCANS = const(4)
_BOUNCE_SCANS = const(6)  # These outlast a 5 ms bounce, and another pass would take longer.
_SUB = KEYS.index(SUB)


def _in_doubt(key: int, seen: list[int]) -> bool:
    """Three corners of a rectangle show the fourth.

    Rows are read one after another, so bounce can hide a corner in another row. SUB therefore
    trusts only its own row, where the key that feeds a ghost is read microseconds apart from it.
    """
    in_row = in_column = 0
    for other in seen:
        if other != key:
            in_row += other // 4 == key // 4
            in_column += other % 4 == key % 4
    whole_column = in_column == 3  # What one key looks like when its row is shorted to ground.
    return whole_column or bool(in_row and (in_column or key == _SUB))


class _Proof:
    def __init__(self, since: int) -> None:
        self.since = since
        self.scans = 0
        self.steady = False


class Keypad:
    def __init__(
        self,
        rows: tuple[int, ...],
        columns: tuple[int, ...],
        press: "Callable[[str], None]",
        release: "Callable[[str], None]",
    ) -> None:
        self.numbers = rows + columns
        self._rows = [gpio.pulled_up(number) for number in rows]
        self._columns = [gpio.pulled_up(number) for number in columns]
        indexes = [list(range(first, first + 4)) for first in range(0, 16, 4)]
        self._matrix = Matrix_Keypad(self._rows, self._columns, indexes)
        self._press = press
        self._release = release
        self.held: dict[int, int | None] = {}  # Key to the time since which it has read open.
        self._proof: dict[int, _Proof] = {}
        self._steady = self._parked = False
        self._lone_key: int | None = None  # The one that is down while the keys are steady.
        self.in_suspense = False

    def poll(self) -> None:
        """While `in_suspense`, a key may be coming: poll again at once.

        A scan costs 0.7 ms and 560 bytes, and collecting those can outlast a quick press. So while
        no key is down, or one steadily, it parks the rows and only listens for a change.
        """
        if self._steady and not self._parked:  # Not straight after the scan, when a digit waits.
            self._park()
        self.listen()
        if self._parked:
            self.in_suspense = False
            return
        before = ticks_ms()
        for _ in range(_BOUNCE_SCANS):
            seen = self._matrix.pressed_keys
            if seen or self.held:
                break
        after = ticks_ms()  # A collection may come between, so measure spans from the safe end.
        if self.held:
            self._find_releases(seen, before, after)
        self._find_presses(seen, after)
        if self._proof:
            self._weigh_proofs(seen, before)
        self._lone_key = seen[0] if seen else None
        alone = len(seen) == len(self.held) == 1 and self._lone_key in self.held
        bounced_open = not (seen or self.held)
        self._steady = (alone or bounced_open) and not self._proof
        self.in_suspense = bounced_open or bool(self._proof)

    def listen(self) -> None:
        """If the parked rows show a change, the next poll scans, even if it has bounced away."""
        if self._parked and (self._low_columns() or self._lone_row_has_changed()):
            self._steady = self._parked = False
            self.in_suspense = True

    def reorder(self, numbers: tuple[int, ...]) -> None:
        """Take the same eight pins as other rows and columns. The matrix shares these lists."""
        old = self._let_go()
        lines = [old[self.numbers.index(number)] for number in numbers]
        self.numbers, self._rows[:], self._columns[:] = numbers, lines[:4], lines[4:]

    def joined(self) -> list[tuple[int, int]]:
        """The pairs of GP numbers that keys now connect, whatever order the keypad's pins have."""
        lines = self._let_go()
        pairs = []
        for first, line in enumerate(lines):
            line.switch_to_output(False)
            for second in range(first + 1, len(lines)):
                if not lines[second].value:
                    pairs.append((self.numbers[first], self.numbers[second]))
            line.switch_to_input(Pull.UP)
        return pairs

    def grounded(self) -> list[int]:
        """The GP numbers that are low although nothing drives them."""
        return [number for number, line in zip(self.numbers, self._let_go()) if not line.value]

    def _park(self) -> None:
        """Hold every row low but the lone key's, so that a press in those pulls a column low."""
        self._parked = True
        key = self._lone_key
        for number, row in enumerate(self._rows):
            if key is None or number != key // 4:
                row.switch_to_output(False)

    def _lone_row_has_changed(self) -> bool:
        key = self._lone_key
        if key is None:
            return False
        row = self._rows[key // 4]
        row.switch_to_output(False)
        low = self._low_columns()
        row.switch_to_input(Pull.UP)
        return low != 1 << key % 4

    def _low_columns(self) -> int:
        """A bit for each."""
        first, second, third, fourth = self._columns
        return 0b1111 ^ (first.value | second.value << 1 | third.value << 2 | fourth.value << 3)

    def _let_go(self) -> "list[DigitalInOut]":
        self._steady = self._parked = self.in_suspense = False
        lines = self._rows + self._columns
        for line in lines:
            line.switch_to_input(Pull.UP)
        return lines

    def _find_releases(self, seen: list[int], before: int, after: int) -> None:
        for key in list(self.held):
            since = self.held[key]
            if key in seen:
                self.held[key] = None
            elif since is None:
                self.held[key] = after
            elif ticks_diff(before, since) >= RELEASE_MS:
                del self.held[key]
                self._release(KEYS[key])

    def _find_presses(self, seen: list[int], after: int) -> None:
        new = [key for key in seen if key not in self.held] if self.held else seen
        crowded = len(new) + len(self.held) >= 3
        for key in new:
            if key == _SUB or crowded:
                self._proof[key] = self._proof.get(key) or _Proof(after)
            else:
                self._accept(key)

    def _weigh_proofs(self, seen: list[int], before: int) -> None:
        for key in list(self._proof):
            proof = self._proof[key]
            ms = ticks_diff(before, proof.since)
            if key in seen:
                proof.scans += 1
                proof.steady = proof.scans >= _PROOF_SCANS and ms >= _STEADY_MS
            if _in_doubt(key, seen) or not (key in seen or proof.steady):
                del self._proof[key]
            elif proof.steady and ms >= _PROOF_MS:
                self._accept(key)

    def _accept(self, key: int) -> None:
        self._proof.pop(key, None)
        self.held[key] = None
        self._press(KEYS[key])
