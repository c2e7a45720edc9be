"""The RP2040's PWM slices, after ports/raspberrypi/common-hal/pwmio/PWMOut.c."""

from collections import deque
from collections.abc import Callable

from levmod_sim.pico.clock import Clock
from levmod_sim.pico.gpio import Gpio, GpioPin, require_live

_SYSTEM_HZ = 125_000_000
_SLOWEST_HZ = 7  # The largest divider and the longest count. A lower request gets this.
_FULL = 0xFFFF


class Pwm:
    """`outputs` go by channel. GP0 and GP16 share a channel, and channels 0 and 1 a slice."""

    def __init__(self, clock: Clock, gpio: Gpio) -> None:
        self._clock = clock
        self.gpio = gpio
        self.outputs: dict[int, PWMOut] = {}
        self.tones: deque[tuple[int, int, int]] = deque(maxlen=500)  # When, which pin, hertz.
        self.listeners: list[Callable[[int, int], None]] = []  # Told the pin and the hertz.
        self._sounding: dict[int, int] = {}

    def sound(self, pin: int, hertz: int) -> None:
        if hertz != self._sounding.get(pin, 0):
            self._sounding[pin] = hertz
            self.tones.append((self._clock.now, pin, hertz))
            for listener in self.listeners:
                listener(pin, hertz)

    def reset(self) -> None:
        for output in list(self.outputs.values()):
            output.deinit()


class PWMOut:
    def __init__(
        self,
        pwm: Pwm,
        pin: GpioPin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._pwm = pwm
        self._pin = pin.id
        self._channel = pin.id % 16
        self._variable = variable_frequency
        pwm.gpio.require_free(pin.id)
        self._frequency = _possible(frequency)
        self._require_room_in_slice()
        pwm.gpio.claim(pin.id, self)
        pwm.outputs[self._channel] = self
        self.duty_cycle = duty_cycle & _FULL  # The constructor casts where the setter checks.

    def deinit(self) -> None:
        if self._live:
            del self._pwm.outputs[self._channel]
            self._pwm.sound(self._pin, 0)
            self._pwm.gpio.release(self._pin)

    @property
    def frequency(self) -> int:
        """The board's differs from the one asked for by its divider's rounding."""
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        require_live(self._live)
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = _possible(hertz)
        self.duty_cycle = self._duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        require_live(self._live)
        if not 0 <= _whole(duty) <= _FULL:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = duty
        self._pwm.sound(self._pin, self._frequency if 0 < duty < _FULL else 0)

    @property
    def _live(self) -> bool:
        return self._pwm.outputs.get(self._channel) is self

    def _require_room_in_slice(self) -> None:
        """As pwmout_allocate()."""
        if self._channel in self._pwm.outputs:
            raise RuntimeError("Internal resource(s) in use")
        if other := self._pwm.outputs.get(self._channel ^ 1):
            if self._variable:
                raise ValueError("Invalid variable_frequency")
            if other._variable:
                raise RuntimeError("Internal resource(s) in use")
            if other._frequency != self._frequency:
                raise ValueError("Invalid frequency")


def _possible(hertz: int) -> int:
    if not 0 < _whole(hertz) <= _SYSTEM_HZ // 2:
        raise ValueError("Invalid frequency")
    return max(hertz, _SLOWEST_HZ)


def _whole(number: object) -> int:
    if not isinstance(number, int):
        raise TypeError(f"can't convert {type(number).__name__} to int")
    return number
