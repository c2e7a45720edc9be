"""The flash image over the stand-ins, wired to the simulator's keypad and display chips."""

import random
import sys

from levmod import pins
from levmod.core.dice import Dice
from levmod.parts import rewiring
from levmod.settings import Settings
from levmod_device import segments
from levmod_sim import stand_ins
from levmod_sim.parts.ht16k33 import HT16K33, RAM_SIZE
from levmod_sim.parts.matrix import Matrix
from levmod_sim.stand_ins import TICKS_MAX, USB, Outside

PASS_MS = 4  # Short enough for the keypad to prove a SUB and for a tune to keep time.
_AFTER_CONTACT_MS = 28  # Longer than a bounce and then the proof of a SUB or of a release.
_AFTER_NOTE_MS = 48  # Longer than a rest in a tune.
_AHEAD_MS = 40  # How far past the present a busy firmware may run, so as to finish a picture.
_LATE_MS = 200  # Past this much, a wait is made up in one pass, however busy the firmware is.
_LONGEST_PASS_MS = TICKS_MAX // 4  # The firmware could not tell twice this from time going back.
_TONES_KEPT = 16
_ACKNOWLEDGED = b"\x06"


class _NoCollector:
    """The firmware collects after every key, which here would come before the digit is drawn."""

    @staticmethod
    def collect() -> None:
        pass


class PageBoard:
    """It is the clock of its keypad, and the wire of its USB link. Only the newest one works."""

    def __init__(self, settings: Settings, ms: int, seed: int) -> None:
        """`seed` fixes its chance, so that the same keys at the same times play the same game."""
        random.seed(seed)
        self._dice = Dice(seed, 0)  # For os.urandom, which the keys' bounce must not disturb.
        self._pins = settings.pins
        self.elapsed = self._stirred_until = ms
        self._busy = True
        self._from_usb = b""
        self._pitch = 0
        self.tones: list[tuple[int, int]] = []
        self.keypad = Matrix(self, random, settings.keypad_rows, settings.keypad_columns)  # type: ignore[arg-type]
        self._wirings = rewiring.wirings(settings.rewired)
        roles = pins.BUILDS.get(settings.build, pins.DISPLAYS)
        self.chips = {role: HT16K33(self._wirings[role].address) for role in roles}
        self._read: dict[str, bytes] = {}
        self._masks = segments.from_ram({}, self._wirings)
        self._addressed = {chip.address: chip for chip in self.chips.values()}
        for chip in self.chips.values():
            chip.power_on(self._random_bytes(RAM_SIZE))

    def boot(self) -> None:
        """The page calls each pass itself, because it needs its own turn between them."""
        Outside.lines, Outside.switches, Outside.high = [None] * len(Outside.lines), (), 0
        stand_ins.install(self._transfer)
        sys.modules["gc"] = _NoCollector  # type: ignore[assignment]
        with open("/boot.py") as file:
            exec(file.read(), {})
        from levmod.main import start  # Only now are the board's built-in modules there.

        self._loop = start()

    @property
    def now(self) -> int:
        return self.elapsed * 1_000_000

    @property
    def lively(self) -> bool:
        return self._busy or self.elapsed < self._stirred_until

    def disturb(self, ms: int = _AFTER_CONTACT_MS) -> None:
        self._stirred_until = max(self._stirred_until, self.elapsed + ms)

    def run_until(self, ms: int, ahead: int = _AHEAD_MS) -> None:
        """At rest one pass covers the whole wait, since the firmware only counts elapsed time."""
        patient_until = self.elapsed + _LATE_MS
        while self.elapsed < ms + ahead * self._busy:
            is_short = self.lively and self.elapsed < patient_until
            self._pass(PASS_MS if is_short else max(ms - self.elapsed, PASS_MS))

    def answer_key(self) -> None:
        """Run only until the displays show what a contact did, since someone waits to see that."""
        self._pass(PASS_MS)  # If the key is still bouncing, the next pass will see it.
        for _ in range(_AHEAD_MS // PASS_MS):
            shown = self.lit()
            self._pass(PASS_MS)
            if self.lit() == shown:
                break

    def hurry_to(self, ms: int) -> None:
        """To exactly then, in passes that lengthen for as long as the firmware is at rest."""
        start = self.elapsed
        while left := max(ms - self.elapsed, 0):
            rest = 0 if self._busy else (self.elapsed - start) // 2
            self._pass(min(left, max(rest, PASS_MS)))

    def write(self, data: bytes) -> None:
        USB.receive(data)

    def read(self) -> bytes:
        self._pass(0 if USB.in_waiting else 1)
        data, self._from_usb = self._from_usb, b""
        return data

    def ms(self) -> float:
        return self.elapsed

    def lit(self) -> dict[str, bytes]:
        return {role: chip.lit(self.elapsed) for role, chip in self.chips.items()}

    def duties(self) -> dict[str, int]:
        return {role: chip.duty for role, chip in self.chips.items()}

    def masks(self) -> dict[str, list[int]]:
        """A key changes one display of five, so each is read again only when it differs."""
        lit = self.lit()
        for role, ram in lit.items():
            if ram != self._read.get(role):
                self._masks[role] = segments.masks_in(ram, self._wirings[role])
        self._read = lit
        return dict(self._masks)

    def led(self) -> str:
        red, green = (Outside.high >> self._pins[name] & 1 for name in ("RED", "GREEN"))
        return ("off", "red", "green", "amber")[red + 2 * green]

    def _pass(self, ms: int) -> None:
        self.elapsed += ms
        Outside.ticks = Outside.ticks + min(ms, _LONGEST_PASS_MS) & TICKS_MAX
        Outside.switches = self.keypad.joins()
        self._busy = self._loop.step()
        piezo = Outside.lines[self._pins["PIEZO"]]
        pitch = piezo.frequency if piezo.duty_cycle else 0
        if pitch != self._pitch:
            self._pitch = pitch
            self.tones = (self.tones + [(self.elapsed, pitch)])[-_TONES_KEPT:]
        if pitch:
            self.disturb(_AFTER_NOTE_MS)

    def _random_bytes(self, count: int) -> bytes:
        return bytes([self._dice.below(256) for _ in range(count)])

    def _transfer(self, kind: str, number: int = 0, data: bytes = b"") -> bytes:
        data = bytes(data)
        if kind == "usb":
            self._from_usb += data
        elif kind == "urandom":
            return self._random_bytes(number)
        elif kind == "i2c_read":
            return self._addressed[number].read(data[0])
        elif kind == "i2c_write" and number in self._addressed:
            self._addressed[number].write(data)
            return _ACKNOWLEDGED
        return b""
