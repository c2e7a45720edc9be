"""The red and green LED."""

from levmod.parts import gpio


class Led:
    def __init__(self, red: int, green: int) -> None:
        self._red = gpio.output(red)
        self._green = gpio.output(green)
        self.colour = "off"

    def show(self, colour: str) -> None:
        """One of off, red, green and amber."""
        if colour != self.colour:
            self.colour = colour
            self._red.value = colour in ("red", "amber")
            self._green.value = colour in ("green", "amber")
