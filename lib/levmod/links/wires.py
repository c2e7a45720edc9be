"""Three plain wires to any controller: ARM in, STRIKE and SOLVED out."""

from micropython import const

from levmod.core.problem import Problem
from levmod.core.round import SOLVED, STRIKE
from levmod.link import Link
from levmod.parts import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.module import Module

STEADY_MS = 100
PULSE_MS = 100  # And as long again between two pulses.
# A stall is no evidence that ARM was steady all through it, and must not cut a pulse short.
_LONGEST_PASS_MS = const(10)
_COLLECTION_MS = const(17)


class WiresLink(Link):
    def __init__(self, module: "Module") -> None:
        self._module = module
        pins = module.settings.pins
        self._arm = gpio.pulled_up(pins["ARM"])
        self._strike = gpio.output(pins["STRIKE"])
        self._solved = gpio.output(pins["SOLVED"])
        self._armed = None if module.play.round else False  # A resumed round waits for ARM.
        self._changing_ms = 0
        self._pulses_owed = 0
        self._pulsing = False
        self._pulse_ms = 0  # Left of this pulse, or of the gap after it.

    def poll(self, ms: int) -> None:
        ms = min(ms, _LONGEST_PASS_MS)
        self._watch_arm(ms)
        self._pulse(ms)
        self.busy = 0 < self._pulse_ms <= _COLLECTION_MS  # Or it would hold the next edge back.
        # A controller must see every strike before it sees the solve.
        strikes_told = not (self._pulses_owed or self._pulsing)
        self._solved.value = bool(self._armed) and strikes_told and self._module.state() == SOLVED

    def notify(self, event: str) -> None:
        if event == STRIKE:
            self._pulses_owed += 1

    def _watch_arm(self, ms: int) -> None:
        armed = not self._arm.value  # ARM is active low.
        if armed == self._armed or self._module.selftest:
            self._changing_ms = 0
            return
        self._changing_ms += ms
        if self._changing_ms < STEADY_MS:
            return
        self._changing_ms = self._pulses_owed = 0
        self._armed = armed
        self._module.post(self._obey, armed)

    def _obey(self, armed: bool) -> None:
        if not armed:
            self._module.reset()
        elif not self._module.play.round:
            try:
                self._module.start()
            except Problem:
                pass  # The displays name it, and no wire could.

    def _pulse(self, ms: int) -> None:
        self._pulse_ms = max(0, self._pulse_ms - ms)
        if self._pulse_ms:
            return
        if self._pulsing:
            self._drive_strike(False)
        elif self._pulses_owed:
            self._pulses_owed -= 1
            self._drive_strike(True)

    def _drive_strike(self, high: bool) -> None:
        self._pulsing = self._strike.value = high
        self._pulse_ms = PULSE_MS


connect = WiresLink
