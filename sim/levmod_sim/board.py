"""A whole module on the bench: press its switches, read its segments, pull its plugs."""

from collections.abc import Callable
from random import Random
from typing import Self

from levmod import pins
from levmod.parts import rewiring
from levmod.settings import settings_file
from levmod.settings.reader import read_settings
from levmod_device import parts as part_keys
from levmod_device import segments
from levmod_device.drive import Drive
from levmod_device.parts import Parts
from levmod_device.scenarios import TAP_MS
from levmod_sim.parts.can_card import CanCard
from levmod_sim.parts.ht16k33 import HT16K33, RAM_SIZE, SEGMENT_MA
from levmod_sim.parts.matrix import Matrix
from levmod_sim.pico import tracebacks
from levmod_sim.pico.circuitpython import Pico
from levmod_sim.pico.clock import MS, Clock

_BOOT_MS = 5000
_PICO_MA = 25
_LED_MA = 4
_COMPILED = (
    "is compiled, and the simulator runs only source;"
    " use --emulate, or a drive from levmod flash --source"
)


class Board:
    """It starts without power. It is wired as `parts` says, or else as the drive's settings do."""

    def __init__(
        self,
        drive: Drive | None = None,
        build: str = "full",
        *,
        seed: int | None = 0,
        stretch: bool = True,
        parts: Parts | None = None,
    ) -> None:
        drive = drive or Drive()
        self.build = build
        self.settings = read_settings(drive.get(settings_file.NAME) or b"")
        self.pins = self.settings.pins
        self.clock = Clock(stretch)
        self._rng = Random(seed)
        self.pico = self._make_pico(drive, Random(seed))
        self.keypad = Matrix(self.clock, self._rng, pins.KEYPAD_ROWS, pins.KEYPAD_COLUMNS)
        self.pico.gpio.joins = self.keypad.joins
        self._wire(part_keys.suiting(self.settings) if parts is None else parts)
        self.chips = {role: HT16K33(self.wirings[role].address) for role in pins.BUILDS[build]}
        self.pico.i2c.chips = list(self.chips.values())
        self.unplugged: set[str] = set()
        # Told of what is done on the bench, as a scenario's verb and what follows its colon, and
        # of "booted", "rewire" and "closed".
        self.listeners: list[Callable[[str, str], None]] = []
        self.can: CanCard | None = None
        if self.settings.link == "ktane-hw":
            self.can = CanCard(self.pico, self.pins, self.settings.can_crystal)
        # Whatever must keep in step with the board, such as a bus, puts itself here.
        self.pass_time: Callable[[float], None] = self.pico.run

    def _make_pico(self, drive: Drive, rng: Random) -> Pico:
        return Pico(drive, self.clock, rng, self.pins["SDA"], self.pins["SCL"])

    def _wire(self, parts: Parts) -> None:
        suited = part_keys.wiring(parts)
        self.parts = part_keys.suiting(suited)
        self.keypad.plug_in(suited.keypad_rows, suited.keypad_columns)
        self.wirings = rewiring.wirings(suited.rewired)

    def rewire(self, parts: Parts) -> None:
        """Swap the parts for others, with the power on or off. A stuck key stays stuck."""
        self._wire(parts)
        self.clock.disturb()
        self._tell("rewire")

    def __enter__(self) -> Self:
        self.boot()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """The end of its use, as opposed to a power cut."""
        self._tell("closed")
        self.power_off()

    @property
    def ms(self) -> float:
        return self.clock.now / MS

    def power_on(self) -> None:
        self._tell("power", "on")
        self.pico.power_on()
        for role in self.chips:
            self._power_up(role)

    def power_off(self) -> None:
        self._tell("power", "off")
        self.pico.power_off()
        for chip in self.chips.values():
            chip.power_off()
        if self.can:
            self.can.chip.reset()

    def boot(self) -> None:
        """Power on, and wait until the first screen is up or the firmware has stopped."""
        self.power_on()
        self._await_first_screen()
        self._tell("booted")

    def _await_first_screen(self) -> None:
        for _ in range(_BOOT_MS // 10):
            if self.pico.passes > 10 or self.pico.crash:
                return
            self.wait(10)

    def wait(self, ms: float) -> None:
        self.pass_time(ms)

    def hold(self, key: str, ms: float) -> None:
        self.keypad.press(key)
        self.wait(ms)
        self.keypad.release(key)
        self.wait(TAP_MS)

    def tap(self, keys: str) -> None:
        """Tap each of some key names, separated by blanks."""
        for key in keys.split():
            self.hold(key, TAP_MS)

    def unplug(self, role: str) -> None:
        self.clock.disturb()
        self.chips[role].power_off()
        self.unplugged.add(role)
        self._tell("unplug", f"0x{segments.key(role)}")

    def plug(self, role: str) -> None:
        if role in self.unplugged:
            self.unplugged.remove(role)
            self._power_up(role)
            self._tell("plug", f"0x{segments.key(role)}")

    def dip(self, role: str) -> None:
        """The chip loses power for a moment and comes back reset."""
        self._power_up(role)
        self._tell("dip", f"0x{segments.key(role)}")

    def _tell(self, verb: str, argument: str = "") -> None:
        for listener in self.listeners:
            listener(verb, argument)

    def _power_up(self, role: str) -> None:
        self.clock.disturb()
        if self.pico.powered and role not in self.unplugged:
            self.chips[role].power_on(self._rng.randbytes(RAM_SIZE))

    def crash(self) -> str:
        """The file, the line and the exception that stopped the firmware, if one did."""
        pico = self.pico
        if pico.interpreter and pico.interpreter.unrunnable and not pico.passes:
            return f"{pico.interpreter.unrunnable} {_COMPILED}"
        return tracebacks.summary(pico.console) if pico.crash else ""

    def last_words(self) -> str:
        """What the console has to say about a firmware that does not answer."""
        console = self.pico.console
        said = tracebacks.summary(console) or (console[-1] if console else "")
        return f"its console says: {said}" if said else "its console says nothing"

    def segments(self) -> dict[str, list[int]]:
        now = int(self.ms)
        return segments.from_ram(
            {role: chip.lit(now) for role, chip in self.chips.items()}, self.wirings
        )

    def read(self) -> dict[str, str]:
        return segments.read(self.segments())

    def led(self) -> str:
        red, green = (bool(self.pico.gpio.driven[self.pins[name]]) for name in ("RED", "GREEN"))
        return ("off", "red", "green", "amber")[red + 2 * green]

    def tones(self) -> list[tuple[float, int]]:
        """The piezo's latest changes of pitch, as (milliseconds, hertz). 0 Hz is silence."""
        return [(at / MS, hertz) for at, pin, hertz in self.pico.tones if pin == self.pins["PIEZO"]]

    def milliamps(self) -> float:
        """An estimate of what the module draws from USB now."""
        if not self.pico.powered:
            return 0
        total: float = _PICO_MA + _LED_MA * {"off": 0, "amber": 2}.get(self.led(), 1)
        masks = self.segments()
        for role, chip in self.chips.items():
            lit = sum(mask.bit_count() for mask in masks[role])
            total += lit * SEGMENT_MA * chip.duty / 16
        return total
