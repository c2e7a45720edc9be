"""A module on the bench whose Pico runs CircuitPython itself."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.parts import Parts
from levmod_sim.board import Board
from levmod_sim.emulator import program
from levmod_sim.emulator.pico import EmulatedPico

_BOOT_MS = 30_000
_STEP_MS = 20
_PROMPT = "REPL. Use CTRL-D"  # In English. With another language, boot() waits out its time.
_RELOAD = b"\x04"


class EmulatedBoard(Board):
    """`circuitpython` is its download for an RP2040 board. `firmware` is an image to boot instead
    of the compiled one that `levmod pack` installs.
    """

    pico: EmulatedPico

    def __init__(
        self,
        circuitpython: Path,
        drive: Drive,
        build: str = "full",
        *,
        seed: int | None = 0,
        stretch: bool = True,
        parts: Parts | None = None,
        firmware: Mapping[str, bytes] | None = None,
    ) -> None:
        self._program = program.pack(circuitpython, drive, firmware)
        super().__init__(drive, build, seed=seed, stretch=stretch, parts=parts)

    def _await_first_screen(self) -> None:
        """Raises a DeviceError unless the firmware's loop starts."""
        deadline = self.ms + _BOOT_MS
        self._await_start(deadline)
        if self._has_ended() and not self.pico.crash:
            # It ended before the console had opened, so run it again to hear why.
            self.pico.console.clear()
            self.pico.keyboard.host_write(_RELOAD)
            self._await_start(deadline)
        if self.pico.crash or self.pico.passes <= 10:
            last_lines = " ".join(" ".join(list(self.pico.console)[-6:]).split())
            said = self.crash() or last_lines or "nothing"
            self.power_off()
            raise DeviceError(f"the firmware did not start, and CircuitPython said: {said}")

    def _await_start(self, deadline: float) -> None:
        pico = self.pico
        while pico.passes <= 10 and not (pico.crash or self._has_ended()) and self.ms < deadline:
            self.wait(_STEP_MS)

    def _has_ended(self) -> bool:
        return bool(self.pico.console) and _PROMPT in self.pico.console[-1]

    def reflash(self, circuitpython: Path, drive: Drive) -> None:
        """Unplug it, and drag a new UF2 onto it. The parts stay as they are."""
        self.power_off()
        program.pack(circuitpython, drive, None).write_to(self.pico.flash)
        self.pico.drive = drive

    def _make_pico(self, drive: Drive, rng: Random) -> EmulatedPico:
        flash = self._program.new_flash()
        pico = EmulatedPico(flash, drive, self.clock, rng, self.pins["SDA"], self.pins["SCL"])
        pico.place_nvm(self._program.nvm_start)
        return pico
