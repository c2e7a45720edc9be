"""Virtual time, and the hand-over between the firmware and whoever drives the simulation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from greenlet import GreenletExit, getcurrent, greenlet

US = 1_000
MS = 1_000_000
SECOND = 1_000_000_000
NEVER = 1 << 80

# With nothing happening, a sleep is stretched so that minutes pass in moments. Every reaction of
# the firmware is over by _QUIET, and the end of each run goes at the true pace.
_QUIET = 1500 * MS
_STRETCHED = 100 * MS
_TAIL = 30 * MS


class Clock:
    """`now` is in nanoseconds. The firmware runs as a greenlet and pays for what it does.

    An `interruption` ends a sleep at once, and anything else that takes time when it is over. The
    board raises one at the next branch (pending_exception_check in py/vm.c), which is as soon.
    """

    def __init__(self, stretch: bool) -> None:
        self.now = 0
        self.stretch = stretch
        self.quiet = _QUIET
        self.longest_sleep = _STRETCHED
        self.hurried = False  # While it is, no sleep is stretched.
        self.alarm = NEVER
        self.on_alarm: Callable[[], None] = lambda: None  # It must raise, or move the alarm.
        self.interruption: BaseException | None = None
        self._asleep = False
        self._until = 0
        self._quiet_from = _QUIET
        self._program: greenlet | None = None

    def start(self, program: Callable[[], None]) -> None:
        self.stop()
        self._program = greenlet(program)

    def stop(self) -> None:
        program, self._program = self._program, None
        if program:
            program.parent = getcurrent()
            program.throw()

    def run(self, ns: int) -> None:
        """Let this much time pass."""
        self._until = self.now + ns
        if self._program is not None and not self._program.dead:
            self._program.parent = getcurrent()
            self._program.switch()
        self.now = self._until

    def disturb(self) -> None:
        """Note a stimulus, after which time must not be stretched for a while."""
        self._quiet_from = self.now + self.quiet

    @contextmanager
    def unnoticed(self) -> Iterator[None]:
        """For a question that changes nothing, after which time may be stretched as before."""
        quiet_from = self._quiet_from
        yield
        self._quiet_from = quiet_from

    def spend(self, ns: int) -> None:
        """Called by the firmware's side. Returns once that much time has passed."""
        target = self.now + ns
        while target > self._until or target > self.alarm:
            # Without power, or after a reset, no `finally` block can reach the hardware.
            if self._program is None:
                raise GreenletExit
            if self.alarm < self._until:
                self.now = max(self.now, self.alarm)
                self.on_alarm()
            else:
                self.now = self._until
                assert self._program.parent is not None
                self._program.parent.switch()
                if self._asleep and self.interruption:
                    target = self.now
        self.now = target
        if self.interruption:
            interruption, self.interruption = self.interruption, None
            raise interruption

    def sleep(self, ns: int) -> None:
        if self.stretch and not self.hurried and self.now > self._quiet_from:
            ns = max(ns, min(self.longest_sleep, self._until - self.now - _TAIL))
        self._asleep = True
        try:
            self.spend(0 if self.interruption else ns)
        finally:
            self._asleep = False
