"""A person with docs/displays.md, who sees lit segments and the LED, and presses real keys.

The boards' wiring is worked out here from the settings' definitions, with none of the firmware's
code, and only to turn a chip's RAM into what an eye would see.
"""

from levmod import pins
from levmod.core.keys import KEYS, LEGENDS
from levmod.parts import font

STOCK = {
    "DIGIT_ORDER": "ABCD",
    "SEGMENT_ORDER": "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14",
    "ENTRY_DISPLAY": "7-segment",
}
PICTURE = "0123456789ABCD*"  # The key beside each segment.
WHOLE = 0x7FFF
FOURTEEN = {mask: character for character, mask in font.FOURTEEN.items()}
SEVEN = {mask: character for character, mask in font.SEVEN.items()}


def random_wiring(rng):
    return {
        "DIGIT_ORDER": "".join(rng.sample("ABCD", 4)),
        "SEGMENT_ORDER": " ".join(map(str, rng.sample(range(16), 15))),
        "ENTRY_DISPLAY": rng.choice(["7-segment", "14-segment"]),
    }


def spell(masks):
    return "".join(
        FOURTEEN.get(mask & ~font.DOT, "~") + "." * bool(mask & font.DOT) for mask in masks
    ).strip()


class Builder:
    def __init__(self, board, wiring, glance_ms=30):
        """`glance_ms` is how long after a key the builder looks again."""
        self._glance_ms = glance_ms
        self.board = board
        self.answers = 0
        self._wiring = STOCK | wiring
        self._seven = self._wiring["ENTRY_DISPLAY"] == "7-segment"

    def see(self, role):
        if role not in self.board.chips:
            return []
        ram = self.board.chips[role].lit()
        if role == pins.ENTRY and self._seven:
            return [ram[0], ram[2], ram[6], ram[8]]
        sent = {"ABCD"[i]: ram[2 * i] | ram[2 * i + 1] << 8 for i in range(4)}
        bits = [int(bit) for bit in self._wiring["SEGMENT_ORDER"].split()]
        return [
            sum(1 << segment for segment, bit in enumerate(bits) if sent[letter] >> bit & 1)
            for letter in self._wiring["DIGIT_ORDER"]
        ]

    def read(self):
        """The top row, the bottom row and the entry. A colon reads as a dot."""
        rows = [spell(self.see(left) + self.see(right)) for left, right in (pins.TOP, pins.BOTTOM)]
        if not self._seven:
            return *rows, spell(self.see(pins.ENTRY))
        digits = [SEVEN.get(mask, "~") for mask in self.see(pins.ENTRY)]
        digits[1] += "." * bool(self.board.chips[pins.ENTRY].lit()[4] & 2)
        return *rows, "".join(digits).strip()

    def press(self, legends):
        for legend in legends:
            self.board.tap(KEYS[LEGENDS.index(legend)])
        self.board.wait(self._glance_ms)

    def start(self):
        """Hold a key at power-on, and press all sixteen once the LED is amber again."""
        board = self.board
        board.keypad.press("5")
        board.boot()
        board.keypad.release("5")
        for _ in range(40):
            board.wait(500)
            if board.led() == "amber":
                return self.press(LEGENDS)
        raise AssertionError("the LED never asked for the keys")

    def legible(self):
        """Watch the question's two screens, or until one is wrong."""
        for screen in [("ABCD", "WXYZ.", "12.34"), ("1=OK", "2=NO", "12.34")]:
            if self.read() != screen:
                return False
            self.board.wait(2100)
        return True

    def choose(self):
        """The key for whatever is asked now, or None at the verdict."""
        first = self.see(pins.TOP[0])
        if self.board.led() != "off":
            if self.read()[0] in ("PASS", "FAIL"):
                return None
            return "1" if self.legible() else "2"
        if any(self.see(pins.ENTRY)):
            return "B" if WHOLE in self.see(pins.ENTRY) else "A"
        if WHOLE in first:
            return str(first.index(WHOLE) + 1)
        return PICTURE[first[0].bit_length() - 1] if first[0] else "#"

    def answer(self, slips=None):
        """Up to the verdict. `slips` has keys to press by mistake, by the answer's number."""
        while key := self.choose():
            self.answers += 1
            assert self.answers < 100, "the questions never end"
            self.press((slips or {}).get(self.answers, key))
        return self.read()[0]

    def copy(self):
        """From the verdict round to the verdict, as a settings file."""
        lines = {}
        for _ in range(60):
            self.press("5")
            *rows, number = self.read()
            if "-" not in number:
                return "".join(line.strip() + "\n" for line in lines.values())
            for row in rows:
                piece = row[:-1] if row.endswith(".") else row + " "
                lines[number[0]] = lines.get(number[0], "") + piece
        raise AssertionError("the pieces never come round")
