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
        while self.pico.passes <= 10 and not self.pico.crash and self.ms < deadline:
            self.wait(_STEP_MS)
        if self.pico.crash or self.ms >= deadline:
            said = self.crash() or " ".join(list(self.pico.console)[-3:]) or "nothing"
            self.power_off()
            raise DeviceError(f"the firmware did not start, and CircuitPython said: {said}")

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
