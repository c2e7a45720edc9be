"""The chip's peripherals, which the firmware reaches from one side and the bench from the other."""

from collections.abc import Callable

from levmod_sim.pico.clock import Clock
from levmod_sim.pico.gpio import Gpio
from levmod_sim.pico.i2c import I2CBus
from levmod_sim.pico.pwm import Pwm
from levmod_sim.pico.serial_ports import Uart, UsbSerial
from levmod_sim.pico.spi import Exchange


class Rp2040:
    """`busy` names the bus controllers that are taken, such as ("I2C", 0)."""

    def __init__(self, clock: Clock, sda: int, scl: int) -> None:
        self.clock = clock
        self.gpio = Gpio(clock)
        self.i2c = I2CBus(clock, self.gpio, sda, scl)
        self.pwm = Pwm(clock, self.gpio)
        self.usb = UsbSerial(clock)
        self.uart = Uart(clock)
        self.busy: set[tuple[str, int]] = set()
        self.spi_listeners: list[Callable[[Exchange], None]] = []
        self.before_run: list[Callable[[], None]] = []  # Called whenever time is about to pass.

    def release_peripherals(self) -> None:
        """As cleanup_after_vm() in main.c. USB carries on."""
        self.pwm.reset()
        self.uart.close()
        self.busy.clear()
        self.gpio.reset()
