"""Turns clicks and typing, however quick, into contacts that a keypad scan can see."""

from levmod_device.scenarios import TAP_MS

MAX_WAITING = 64  # Presses and releases; about four seconds' worth.


class Contacts:
    """One contact moves at a time, a tap's length after the last, in the order given.

    A release waits its turn too, so a key that was rolled onto has some time alone. SUB needs that.
    """

    def __init__(self) -> None:
        self._fingers: dict[str, int] = {}  # Several pages may hold one key.
        self._pressed: set[str] = set()
        self._waiting: list[tuple[str, bool]] = []
        self._free_at = 0.0

    def down(self, key: str) -> None:
        self._fingers[key] = self._fingers.get(key, 0) + 1
        if key not in self._pressed and len(self._waiting) < MAX_WAITING:
            self._pressed.add(key)
            self._waiting.append((key, True))

    def up(self, key: str) -> None:
        self._fingers[key] -= 1
        if key in self._pressed and not self._fingers[key]:
            self._pressed.remove(key)
            self._waiting.append((key, False))

    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def due(self, ms: float) -> tuple[str, bool] | None:
        """The key to move now, and whether it closes."""
        if not self._waiting or ms < self._free_at:
            return None
        self._free_at = ms + TAP_MS
        return self._waiting.pop(0)
