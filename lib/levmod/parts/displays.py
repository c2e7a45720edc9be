"""The five backpacks on their bus: one chip a pass, the entry first, and through any fault."""

import errno

import busio
from digitalio import Pull
from memorymap import AddressRange
from micropython import const

from levmod import pins
from levmod.parts import font, gpio, rewiring
from levmod.parts.backpack import Backpack

_REFRESH_MS = const(120)  # Five chips take 0.6 s, so one that comes back is whole within a second.
_RECONNECT_MS = const(250)
# SIO's first two registers, on an RP2040 and an RP2350 alike. The second is GPIO_IN.
_SIO = AddressRange(start=0xD000_0000, length=8)


def _is_high(pin: int) -> int:
    """digitalio cannot read a pin that the bus has claimed."""
    return _SIO[4:8][pin // 8] >> pin % 8 & 1


class Displays:
    """`found` counts the displays that answer, and `missing` has the roles of those that do not.

    `bus_down` explains them all.
    """

    def __init__(
        self, numbers: dict[str, int], build: str, brightness: int, rewired: dict[str, str]
    ) -> None:
        self._sda, self._scl = numbers["SDA"], numbers["SCL"]
        self._auto = build == "auto"
        self._brightness = brightness
        self._i2c: busio.I2C | None = None
        self._wait_ms = 0
        self._turn = 0
        self._stock_is_stale = False
        self.ram: dict[str, bytes] = {}
        self.build = "compact" if self._auto else build
        self.found = 0
        self.missing: list[str] = []
        self.bus_down = True
        self.rewire(rewired)
        self._connect()
        self.settle()
        self._take_stock()

    def rewire(self, rewired: dict[str, str]) -> None:
        """Start afresh, with dark displays that are wired as these settings say."""
        self.rewired = rewired
        self.wirings = rewiring.wirings(rewired)
        self.font = rewiring.Font(self.wirings)
        self._chips = [
            Backpack(role, self.wirings[role], self._brightness)
            for role in (pins.ENTRY,) + pins.TOP + pins.BOTTOM
        ]
        self._rows = ["", ""]
        self._entry = ""
        self._unread: list[Backpack] = []
        if self._i2c:
            for chip in self._chips:
                chip.attach(self._i2c)

    def width(self) -> int:
        return font.CELLS * (2 if self.build == "full" else 1)

    def show(self, top: str, bottom: str, entry: str) -> None:
        if entry != self._entry:
            self._entry = entry
            self._chips[0].want(self.font.entry_masks(entry))
        if top != self._rows[0]:
            self._show_row(0, top)
        if bottom != self._rows[1]:
            self._show_row(1, bottom)

    def draw(self, role: str, masks: list[int]) -> None:
        """Put these bits in one display's characters, over what show() has put there."""
        self._rows = ["\n", "\n"]  # No text equals these, so the next show() redraws everything.
        self._entry = "\n"
        for chip in self._chips:
            if chip.role == role:
                chip.want(masks)

    def read_back(self) -> None:
        """Start to fill `ram` from the chips. It is whole when reading() turns false."""
        self.ram = {}
        self._unread = [chip for chip in self._chips if chip.present]

    def reading(self) -> bool:
        return bool(self._unread)

    def settle(self) -> None:
        """Finish every pending write at once, for use outside the loop."""
        while self.service(0):
            pass

    def service(self, ms: int, hurried: bool = False) -> bool:
        """Do the most urgent transfer, if any, and say whether there was one.

        When `hurried`, it only draws what has changed. Refreshing and reading can wait.
        """
        self._wait_ms -= ms
        if self._wait_ms <= 0:
            self._next_turn()
        chip = self._most_urgent(hurried)
        if not chip:
            return False
        was_present = chip.present
        try:
            if not _is_high(self._scl):  # The transfer would block, and keys would be missed.
                raise OSError(errno.ETIMEDOUT)
            if chip.dirty:
                chip.draw()
                if self._unread:
                    self.read_back()  # Or the picture would be half old and half new.
            elif chip.refreshing:
                chip.refresh_step()
            else:
                self.ram[self._unread.pop().role] = chip.read()
        except OSError as error:
            self._lose(chip, error)
        if chip.present != was_present or not self._i2c:
            self._stock_is_stale = True
        # Only once every chip has been tried, or a jammed bus would pass for one missing display.
        if self._stock_is_stale and not any(other.refreshing for other in self._chips):
            self._take_stock()
        return True

    def _most_urgent(self, hurried: bool) -> Backpack | None:
        for chip in self._chips:
            if chip.dirty:
                return chip
        if hurried:
            return None
        for chip in self._chips:
            if chip.refreshing:
                return chip
        return self._unread[-1] if self._unread else None

    def _next_turn(self) -> None:
        if not self._i2c:
            self._connect()
            return
        self._wait_ms = _REFRESH_MS
        self._turn = (self._turn + 1) % len(self._chips)
        if not self._chips[self._turn].refreshing:
            self._chips[self._turn].refresh()

    def _show_row(self, row: int, text: str) -> None:
        self._rows[row] = text
        masks = self.font.row_masks(text)
        self._chips[1 + 2 * row].want(masks[: font.CELLS])
        self._chips[2 + 2 * row].want(masks[font.CELLS :])

    def _lose(self, chip: Backpack, error: OSError) -> None:
        was_present = chip.present
        chip.lose()
        others = [other for other in self._chips if other.present]
        if was_present:
            for other in others:  # Whatever struck this one may have struck them.
                other.refresh()
        if self._i2c and (error.errno != errno.ENODEV or (was_present and not others)):
            # SCL held low blocks each write for a second, and SDA held low looks like every chip
            # gone. Let go of the bus: the constructor refuses it at once while a line is low.
            self._i2c.deinit()
            self._i2c = None
            self._wait_ms = _RECONNECT_MS
            for other in self._chips:
                other.lose()
        self._unread = [other for other in self._unread if other.present]

    def _connect(self) -> None:
        self._wait_ms = _RECONNECT_MS
        try:
            self._i2c = busio.I2C(gpio.pin(self._scl), gpio.pin(self._sda), frequency=pins.I2C_HZ)
        except RuntimeError:
            self._clear_bus()
            return
        self._i2c.try_lock()  # For good, since nothing else is on the bus.
        self._stock_is_stale = True
        for chip in self._chips:
            chip.attach(self._i2c)

    def _clear_bus(self) -> None:
        """A chip cut off in mid-byte holds SDA low until it gets up to nine more clocks."""
        clock, data = gpio.pulled_up(self._scl), gpio.pulled_up(self._sda)
        for _ in range(9):
            if data.value:
                break
            clock.switch_to_output(False)
            clock.switch_to_input(Pull.UP)
        clock.deinit()
        data.deinit()

    def _take_stock(self) -> None:
        self._stock_is_stale = False
        self.bus_down = not self._i2c
        present = [chip.role for chip in self._chips if chip.present]
        self.found = len(present)
        if self._auto and (pins.TOP[1] in present or pins.BOTTOM[1] in present):
            self.build = "full"
        self.missing = [role for role in pins.BUILDS[self.build] if role not in present]
