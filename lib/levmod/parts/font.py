"""Which segments make each character.

Bits 0 to 5 go clockwise round the outside from the top. On 14 segments, 6 and 7 are the halves of
the middle bar, 8 to 10 the upper strokes and 11 to 13 the lower ones, left to right. On 7
segments, bit 6 is the middle bar.
"""

from levmod.core.text import DIGITS, GLYPHS

DOT = 0x4000
COLON = 0x02
CELLS = 4  # Characters on one backpack.

# These differ from Adafruit's font: I has serifs and ? has no leg. Its S is the square 5 that
# everyone knows from clocks, so here 5 takes that shape and S has a slanted back.
# The marks ! and : use the bars at the edge for their dots, or they would pass for 1 or I.
# fmt: off
FOURTEEN = dict(zip(GLYPHS, (
    0x00F7, 0x128F, 0x0039, 0x120F, 0x00F9, 0x0071, 0x00BD, 0x00F6, 0x1209, 0x001E, 0x2470,
    0x0038, 0x0536, 0x2136, 0x003F, 0x00F3, 0x203F, 0x20F3, 0x018D, 0x1201, 0x003E, 0x0C30,
    0x2836, 0x2D00, 0x1500, 0x0C09,
    0x0C3F, 0x0006, 0x00DB, 0x008F, 0x00E6, 0x00ED, 0x00FD, 0x0007, 0x00FF, 0x00EF,
    0x0000, 0x00C0, 0x12C0, 0x00C8, 0x3FC0, 0x0C00, 0x1083, 0x0008, 0x0400, 0x0220, 0x0800,
    0x2400, 0x0900, 0x12CE, 0x0208, 0x0009,
)))
SEVEN = dict(zip(DIGITS + " -E", (
    0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x00, 0x40, 0x79,
)))
# fmt: on
_UNKNOWN = FOURTEEN["?"]


def row_masks(text: str) -> list[int]:
    """Eight cells, left-aligned. A dot lights the point of the cell before it."""
    masks: list[int] = []
    for character in text:
        if character != ".":
            masks.append(FOURTEEN.get(character, _UNKNOWN))
        elif masks and not masks[-1] & DOT:
            masks[-1] |= DOT
        else:
            masks.append(DOT)
    return (masks + [0] * 2 * CELLS)[: 2 * CELLS]


def entry_masks(text: str, fourteen: bool = False) -> list[int]:
    """Four digits, right-aligned, then the colon. On 14 segments a dot stands for the colon."""
    masks = [0] * (CELLS if fourteen else CELLS + 1)
    cell = CELLS - len(text) + (":" in text)
    for character in text:
        if character != ":":
            masks[cell] = (FOURTEEN if fourteen else SEVEN)[character]
            cell += 1
        elif fourteen:
            masks[cell - 1] |= DOT
        else:
            masks[CELLS] = COLON
    return masks
