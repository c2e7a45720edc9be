"""Clicks and tunes, played a note at a time while the loop goes on."""

import pwmio

from levmod.core.play import CLICK, DEAL, TICK
from levmod.core.round import EXPLODE, SOLVE, STRIKE
from levmod.parts import gpio

# Hertz, then milliseconds, for each note. 0 Hz is a rest. A piezo resonates at about 4 kHz and
# fades fast below 2 kHz, so the alarms fall by harsh intervals rather than to deep notes.
TUNES = {
    CLICK: (2400, 12),
    TICK: (2000, 8),
    DEAL: (2637, 60, 3951, 90),
    STRIKE: (3950, 150, 0, 40, 2790, 350),
    SOLVE: (2093, 100, 2637, 100, 3136, 100, 4186, 300),
    EXPLODE: (4700, 50, 2500, 70, 4300, 60, 2350, 90, 3900, 80, 2200, 130, 3300, 120, 2050, 600),
}


class Piezo:
    def __init__(self, number: int) -> None:
        self._pwm = pwmio.PWMOut(gpio.pin(number), duty_cycle=0, variable_frequency=True)
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._left_ms = 0

    def play(self, event: str) -> None:
        if event in (CLICK, TICK) and len(self._tune) > 2:
            return  # These never cut a tune short.
        self._tune = TUNES[event]
        self._next = 0
        self._sound_next()

    def advance(self, ms: int) -> None:
        if self._tune:
            self._left_ms -= ms
            if self._left_ms <= 0:
                self._sound_next()

    def _sound_next(self) -> None:
        hertz = 0
        if self._next < len(self._tune):
            hertz, self._left_ms = self._tune[self._next], self._tune[self._next + 1]
            self._next += 2
        else:
            self._tune = ()
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = 0x8000 if hertz else 0
