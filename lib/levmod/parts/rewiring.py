"""Displays that are not wired as Adafruit's are.

`rewired` is Settings.rewired: the text of each of these keys that differs from its default.
"""

from levmod import pins
from levmod.parts import font

DEFAULTS = {
    "DIGIT_ORDER": "ABCD",
    "SEGMENT_ORDER": "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14",
    "ENTRY_DISPLAY": "7-segment",
}
SEGMENT_KEYS = "0123456789ABCD*"  # The legend that stands for each segment in the self-test.


def wirings(rewired: dict[str, str]) -> dict[str, pins.Wiring]:
    """Like pins.WIRINGS."""
    values = dict(DEFAULTS, **rewired)
    offsets = tuple([2 * (ord(letter) - ord("A")) for letter in values["DIGIT_ORDER"]])
    bits = pins.WIRINGS[pins.TOP[0]].bits
    if "SEGMENT_ORDER" in rewired:
        bits = [int(bit) for bit in rewired["SEGMENT_ORDER"].split()]
    found = dict(pins.WIRINGS)
    for role, wiring in pins.WIRINGS.items():
        if role != pins.ENTRY or values["ENTRY_DISPLAY"] == "14-segment":
            found[role] = pins.Wiring(role, wiring.address, offsets, bits)
    return found


class Font:
    """The characters of font.py, with each segment on the bit that lights it."""

    def __init__(self, wirings: dict[str, pins.Wiring]) -> None:
        bits, stock = wirings[pins.TOP[0]].bits, pins.WIRINGS[pins.TOP[0]].bits
        self._bits = None if bits is stock else bits
        self._entry_has_fourteen = wirings[pins.ENTRY] is not pins.WIRINGS[pins.ENTRY]

    def row_masks(self, text: str) -> list[int]:
        return self._moved(font.row_masks(text))

    def entry_masks(self, text: str) -> list[int]:
        if self._entry_has_fourteen:
            return self._moved(font.entry_masks(text, True))
        return font.entry_masks(text)

    def _moved(self, masks: list[int]) -> list[int]:
        bits = self._bits
        if bits:
            for index, mask in enumerate(masks):
                moved = segment = 0
                while mask:
                    if mask & 1:
                        moved |= 1 << bits[segment]
                    mask >>= 1
                    segment += 1
                masks[index] = moved
        return masks
