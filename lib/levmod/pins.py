"""What is wired where. The firmware, simulator, wiring diagram and PCB all read this table."""

from collections import namedtuple

# Signal name to GP number. The setting PIN_<name> overrides one.
PINS = {
    "SDA": 4,
    "SCL": 5,
    "RED": 14,
    "GREEN": 15,
    "PIEZO": 22,
    "TX": 0,
    "RX": 1,
    "STRIKE": 2,
    "SOLVED": 3,
    "ARM": 26,
    "MISO": 16,
    "SCK": 18,
    "MOSI": 19,
    "CS": 20,
    "INT": 21,
    "READY": 27,
    "ENABLE": 28,
}

# Top to bottom and left to right. KEYPAD_ROWS and KEYPAD_COLUMNS override them.
KEYPAD_ROWS = (6, 7, 8, 9)
KEYPAD_COLUMNS = (10, 11, 12, 13)

# The signals that every module uses, and those that each value of LINK adds.
MODULE_SIGNALS = ("SDA", "SCL", "RED", "GREEN", "PIEZO")
LINK_SIGNALS = {
    "none": (),
    "wires": ("STRIKE", "SOLVED", "ARM"),
    "uart": ("TX", "RX"),
    "ktane-hw": ("MISO", "SCK", "MOSI", "CS", "INT", "READY", "ENABLE"),
}
SIGNALS = MODULE_SIGNALS + LINK_SIGNALS["wires"] + LINK_SIGNALS["uart"] + LINK_SIGNALS["ktane-hw"]

I2C_HZ = 100_000

# The displays' roles, left to right. The compact build has only the first of each row.
TOP = ("top left", "top right")
BOTTOM = ("bottom left", "bottom right")
ENTRY = "entry"
DISPLAYS = TOP + BOTTOM + (ENTRY,)
BUILDS = {"compact": (TOP[0], BOTTOM[0], ENTRY), "full": DISPLAYS}

# `place` is a builder's name for the display. `offsets` says where in its chip's RAM each character
# goes, from the left and low byte first, and `bits` which bit lights each segment of font.py.
Wiring = namedtuple("Wiring", ("place", "address", "offsets", "bits"))
RAM_BYTES = 10  # As many as any display uses.

# Adafruit's backpacks, by role. A fifth offset is a 7-segment display's colon.
WIRINGS = {
    role: Wiring(role, 0x70 + index, (0, 2, 4, 6), range(15))
    for index, role in enumerate(TOP + BOTTOM)
}
WIRINGS[ENTRY] = Wiring("7-segment", 0x74, (0, 2, 6, 8, 4), range(8))


def jumpers(address: int) -> list[str]:
    """The solder pads to bridge on a backpack to give it this address."""
    return ["A%d" % bit for bit in range(3) if address >> bit & 1]
