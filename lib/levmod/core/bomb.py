"""The clock, strike count and edgework around a round."""

from levmod.core.edgework import Edgework

# Time is counted in quarters of a millisecond, which makes every clock speed a whole number.
# The board's floats are too coarse to add up.
_QUARTERS_A_SECOND = 4000


def clock_quarters(strikes: int) -> int:
    """The clock's speed in quarters: x1 with no strikes, up to x2 from four on."""
    return 4 + min(strikes, 4)


class Bomb:
    """A real bomb at the end of a link, which tells us its figures and when it explodes."""

    def __init__(self, edgework: Edgework) -> None:
        self.edgework = edgework
        self.strikes = 0
        self.seconds: int | None = None
        self.exploded = False

    def strike(self) -> None:
        self.strikes += 1

    def advance(self, ms: int) -> int:
        """Say how much of this time it lasted. A real one's clock runs elsewhere."""
        return ms


class OwnBomb(Bomb):
    """The module standing alone. A limit of 0 is no limit. Strikes do not hurry a `steady` one."""

    def __init__(
        self, edgework: Edgework, seconds: int, strike_limit: int, steady: bool = False
    ) -> None:
        super().__init__(edgework)
        self._strike_limit = strike_limit
        self._steady = steady
        self.set(seconds)

    def set(self, seconds: int) -> None:
        """The time left."""
        self.seconds = seconds or None
        self._quarters = seconds * _QUARTERS_A_SECOND

    def strike(self) -> None:
        self.strikes += 1
        self.exploded = bool(self._strike_limit) and self.strikes % self._strike_limit == 0

    def advance(self, ms: int) -> int:
        if self.seconds:
            speed = clock_quarters(0 if self._steady else self.strikes)
            self._quarters -= ms * speed
            if self._quarters < 0:
                ms -= -self._quarters // speed
                self._quarters = 0
            self.seconds = -(-self._quarters // _QUARTERS_A_SECOND)  # Rounded up: 0 means over.
            self.exploded = not self.seconds
        return ms
