"""A Raspberry Pi Pico running CircuitPython: power, boot.py, code.py, reloads and resets.

The order of events follows CircuitPython's main.c.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import ParamSpec, TypeVar

from levmod_device.drive import Drive
from levmod_device.own_drive import CODE_FILES
from levmod_sim.pico import buses, busy_loops, machine, tracebacks
from levmod_sim.pico.clock import MS, NEVER, SECOND, US, Clock
from levmod_sim.pico.interpreter import Interpreter
from levmod_sim.pico.memorymap import AddressRange
from levmod_sim.pico.nvm import Nvm
from levmod_sim.pico.pwm import PWMOut
from levmod_sim.pico.rp2040 import Rp2040
from levmod_sim.pico.serial_ports import UsbCdc
from levmod_sim.pico.supervisor import Reloader, ReloadException, RunReason, Runtime
from levmod_sim.pico.watchdog import Watchdog, WatchDogMode

FIRST_WRAP_MS = 65_536
_TICKS_PERIOD = 1 << 29
_START_UP = 340 * MS  # Far less than the board's, so that simulated boots are quick.
_COLLECTION = 14_000 * US  # With the firmware loaded, measured in an emulator.
_HEAP = 171_000
_FILE_ACCESS = 100 * US  # A token, so that a save can land between any two.
_BOOT_FILES = ("boot.py", "boot.txt")

ResetReason = Enum("ResetReason", "POWER_ON WATCHDOG")

_P = ParamSpec("_P")
_T = TypeVar("_T")


class WatchdogReset(BaseException):
    pass


class Pico(Rp2040):
    """`crash` is the exception that ended code.py, if one did."""

    def __init__(self, drive: Drive, clock: Clock, rng: Random, sda: int, scl: int) -> None:
        super().__init__(clock, sda, scl)
        self.drive = drive
        self.rng = rng
        self.nvm = Nvm(clock, rng)
        self.console: deque[str] = deque(maxlen=500)
        self.on_console: Callable[[str], None] = lambda line: None
        self.on_feed: Callable[[], None] = lambda: None
        self.on_load: Callable[[str], None] = lambda path: clock.spend(_FILE_ACCESS)
        self.collect: Callable[[], None] = lambda: clock.spend(_COLLECTION)
        self.tones = self.pwm.tones
        self.first_wrap_ms = FIRST_WRAP_MS
        self.powered = False
        self.runs = 0
        self.crash: Exception | None = None
        self.interpreter: Interpreter | None = None
        clock.on_alarm = self._bite
        self._reset(ResetReason.POWER_ON)

    def power_on(self) -> None:
        self.power_off()
        self.powered = True
        self.clock.disturb()
        self.clock.start(self._live)

    def power_off(self) -> None:
        machine.chip = self
        self.clock.stop()
        self.powered = False
        self._reset(ResetReason.POWER_ON)

    def run(self, ms: float) -> None:
        for look in self.before_run:
            look()
        self._advance(ms)

    def _advance(self, ms: float) -> None:
        machine.chip = self
        self.clock.run(int(ms * MS))

    def save(self, name: str, data: bytes) -> None:
        """The computer writes to the drive."""
        self.drive.save(name, data, self.clock.now // SECOND)
        self.clock.disturb()
        if self._usb_cdc.started:  # Until boot.py has run, the computer sees no drive.
            self._reloader.trigger()

    def _fed(self) -> None:
        self.passes += 1
        self.on_feed()

    def _print(self, line: str) -> None:
        self.console.append(line)
        self.on_console(line)

    def _print_values(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        """Each call ends its line, where the board's console would go on in it."""
        for line in (sep.join(map(str, values)) + end).splitlines():
            self._print(line)

    def _bite(self) -> None:
        raise WatchdogReset

    def _reset(self, reason: ResetReason) -> None:
        self.reset_reason = reason
        self.booted_at = self.clock.now
        self.passes = 0  # Of the firmware's loop in this run, counted by its feeds of the watchdog.
        self.clock.alarm = NEVER
        self.clock.interruption = None
        self._reloader = Reloader(self.clock)
        self.runtime = Runtime(self._reloader)
        self._watchdog = Watchdog(self.clock, self._fed)
        self._usb_cdc = UsbCdc(self.usb)
        self.release_peripherals()

    def _live(self) -> None:
        while True:
            try:
                self._boot()
            except WatchdogReset:
                self._reset(ResetReason.WATCHDOG)

    def _boot(self) -> None:
        self.booted_at = self.clock.now
        self.usb.reset()
        self._run_first(_BOOT_FILES)
        self._usb_cdc.started = True
        while True:
            self._idle(_START_UP)
            if self._reloader.pending or not self._run_code():
                while not self._reloader.ready:
                    self._idle(10 * MS)
                self._reloader.written_at = None

    def _run_code(self) -> bool:
        """As run_code_py(). Say whether to run it again at once."""
        self.runs += 1
        reloading = self._run_first(CODE_FILES)
        if reloading and self._reloader.run_reason is RunReason.AUTO_RELOAD:
            self._print("Code stopped by auto-reload. Reloading soon.")
            return False
        return reloading

    def _run_first(self, paths: tuple[str, ...]) -> bool:
        """Run the first of these that the drive has. Say whether a reload ended it."""
        self.crash = None
        reloading = False
        self.interpreter = Interpreter(
            self.drive, self._modules(), self._built_ins(), lambda path: self.on_load(path)
        )
        try:
            self.interpreter.run(paths)
        except ReloadException:
            reloading = True
        except Exception as error:
            self.crash = error
            for line in tracebacks.lines(error):
                self._print(line)
        if not self.crash:  # A crash leaves it armed: shared-module/watchdog/__init__.c.
            self._watchdog.mode = None
            self.passes = 0
        self.release_peripherals()
        return reloading

    def _idle(self, ns: int) -> None:
        """With no program running, there is nothing for a write to interrupt."""
        with suppress(ReloadException):
            self.clock.spend(ns)

    def _built_ins(self) -> dict[str, object]:
        return {
            "ReloadException": ReloadException,
            busy_loops.COUNTER: busy_loops.Counter(self.clock),
            "open": self._on_drive(self.drive.open),
            "print": self._print_values,
        }

    def _modules(self) -> dict[str, object]:
        """What one run can import, besides Blinka's board and digitalio."""
        i2c_device = SimpleNamespace(I2CDevice=buses.I2CDevice)
        return {
            "adafruit_bus_device": SimpleNamespace(
                i2c_device=i2c_device, spi_device=buses.spi_device
            ),
            "adafruit_bus_device.i2c_device": i2c_device,
            "adafruit_bus_device.spi_device": buses.spi_device,
            "busio": SimpleNamespace(I2C=buses.I2C, UART=buses.UART, SPI=buses.SPI),
            "gc": SimpleNamespace(
                collect=lambda: self.collect(), mem_free=lambda: _HEAP, mem_alloc=lambda: 0
            ),
            "memorymap": SimpleNamespace(AddressRange=partial(AddressRange, self.clock, self.i2c)),
            "microcontroller": SimpleNamespace(
                Pin=buses.Pin,
                pin=buses.PINS,
                ResetReason=ResetReason,
                cpu=SimpleNamespace(reset_reason=self.reset_reason),
                nvm=self.nvm,
                watchdog=self._watchdog,
            ),
            "os": SimpleNamespace(
                chdir=self._chdir,
                listdir=self._on_drive(self.drive.listdir),
                stat=self._on_drive(self.drive.stat),
                uname=lambda: SimpleNamespace(machine="levmod's simulator", release=""),
                urandom=self.rng.randbytes,
            ),
            "pwmio": SimpleNamespace(PWMOut=partial(PWMOut, self.pwm)),
            "supervisor": SimpleNamespace(
                RunReason=RunReason,
                runtime=self.runtime,
                reload=self._reloader.reload,
                ticks_ms=self._ticks_ms,
            ),
            "time": SimpleNamespace(
                sleep=self._sleep, monotonic=lambda: (self.clock.now - self.booted_at) / SECOND
            ),
            "usb_cdc": self._usb_cdc,
            "watchdog": SimpleNamespace(WatchDogMode=WatchDogMode),
        }

    def _on_drive(self, call: Callable[_P, _T]) -> Callable[_P, _T]:
        def timed(*args: _P.args, **kwargs: _P.kwargs) -> _T:
            self.clock.spend(_FILE_ACCESS)
            return call(*args, **kwargs)

        return timed

    def _chdir(self, path: str) -> None:
        assert self.interpreter
        self.interpreter.chdir(path)

    def _ticks_ms(self) -> int:
        self.clock.spend(10 * US)
        return ((self.clock.now - self.booted_at) // MS - self.first_wrap_ms) % _TICKS_PERIOD

    def _sleep(self, seconds: float) -> None:
        ms = int(1000 * seconds + 0.5)  # As shared-bindings/time/__init__.c rounds it.
        if ms < 0:
            raise ValueError("seconds must be >= 0")
        self.clock.sleep(ms * MS)
