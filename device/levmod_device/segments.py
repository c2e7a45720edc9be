"""Reads lit segments as a person would."""

from levmod import pins
from levmod.parts import font

UNREADABLE = "~"

_FOURTEEN = {mask: character for character, mask in font.FOURTEEN.items()}
_SEVEN = {mask: character for character, mask in font.SEVEN.items()}


def from_ram(
    ram: dict[str, bytes], wirings: dict[str, pins.Wiring] = pins.WIRINGS
) -> dict[str, list[int]]:
    """The masks that each role would light, from the left. A role with no RAM is dark.

    Only a 7-segment display has a fifth mask, its colon.
    """
    return {role: masks_in(ram.get(role, b""), wirings[role]) for role in pins.DISPLAYS}


def masks_in(ram: bytes, wiring: pins.Wiring) -> list[int]:
    words = [int.from_bytes(ram[at : at + 2], "little") for at in wiring.offsets]
    characters = [_character(word, wiring.bits) for word in words[: font.CELLS]]
    return characters + [word & font.COLON for word in words[font.CELLS :]]


def _character(word: int, bits: tuple[int, ...]) -> int:
    """A plain loop, since the one-file page runs this at each key and its generators are slow."""
    mask = 0
    for bit in reversed(bits):
        mask = mask << 1 | word >> bit & 1
    return mask


def key(role: str) -> str:
    """A display's key in the link's messages and the page's: its address, such as "70"."""
    return f"{pins.WIRINGS[role].address:x}"


def read(segments: dict[str, list[int]]) -> dict[str, str]:
    """`top`, `bottom` and `entry`, without blanks at the ends."""
    return {
        "top": _read_row(segments, pins.TOP),
        "bottom": _read_row(segments, pins.BOTTOM),
        "entry": _read_entry(segments),
    }


def _read_entry(segments: dict[str, list[int]]) -> str:
    """The same text from either kind of display."""
    if len(segments[pins.ENTRY]) == font.CELLS:
        return _read_row(segments, (pins.ENTRY,)).replace(".", ":")
    *digits, colon = segments[pins.ENTRY]
    entry = [_SEVEN.get(mask, UNREADABLE) for mask in digits]
    if colon:
        entry.insert(2, ":")
    return "".join(entry).strip()


def _read_row(segments: dict[str, list[int]], roles: tuple[str, ...]) -> str:
    return "".join(
        _FOURTEEN.get(mask & ~font.DOT, UNREADABLE) + ("." if mask & font.DOT else "")
        for role in roles
        for mask in segments[role]
    ).strip()
