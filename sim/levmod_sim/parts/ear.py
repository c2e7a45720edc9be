"""Listens to the piezo's pin, and knows the released firmware's tunes by their notes."""

import functools
import math

from levmod.core.play import TICK
from levmod_device.drive import Drive
from levmod_device.segments import UNREADABLE
from levmod_sim.pico.interpreter import Interpreter
from levmod_sim.pico.pwm import Pwm

_IN_TUNE = 0.005  # The chip's divider rounds each pitch.


@functools.cache
def _melodies() -> dict[str, list[int]]:
    """The driver imports the board's modules, so it is read as a board would read it."""
    unused = dict.fromkeys(("microcontroller", "pwmio"))
    piezo = Interpreter(Drive(), unused, {}, lambda path: None).load("levmod.parts.piezo")
    return {name: [hertz for hertz in tune[::2] if hertz] for name, tune in piezo.TUNES.items()}


def _opened_by(notes: list[int]) -> str | None:
    for name, melody in _melodies().items():
        pairs = zip(notes, melody, strict=False)
        if len(notes) <= len(melody) and all(math.isclose(*p, rel_tol=_IN_TUNE) for p in pairs):
            return name
    return None


class Ear:
    """`tune` names the latest sound but for the clock's ticks, from its first note on."""

    def __init__(self, pwm: Pwm, pin: int) -> None:
        self._pin = pin
        self.forget()
        pwm.listeners.append(self._hear)

    def forget(self) -> None:
        self.tune = ""
        self._notes: list[int] = []

    def _hear(self, pin: int, hertz: int) -> None:
        if pin != self._pin or not hertz:
            return
        self._notes.append(hertz)
        if not _opened_by(self._notes):
            self._notes = [hertz]
        if (name := _opened_by(self._notes)) != TICK:
            self.tune = name or UNREADABLE
