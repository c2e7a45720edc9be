"""Reads lit segments as a person would."""

from collections.abc import Mapping, Sequence

from levmod import pins
from levmod.parts import font

UNREADABLE = "~"

_FOURTEEN = {mask: character for character, mask in font.FOURTEEN.items()}
_SEVEN = {mask: character for character, mask in font.SEVEN.items()}

Segments = Mapping[str, list[int]]
"""The masks of each role, from the left. Only a 7-segment display has a fifth, its colon."""


def from_ram(
    ram: Mapping[str, bytes], wirings: Mapping[str, pins.Wiring] = pins.WIRINGS
) -> Segments:
    """What displays that are wired so would light. A role with no RAM is dark."""
    return {role: _masks(ram.get(role, b""), wirings[role]) for role in pins.DISPLAYS}


def _masks(ram: bytes, wiring: pins.Wiring) -> list[int]:
    words = [int.from_bytes(ram[at : at + 2], "little") for at in wiring.offsets]
    characters = [_character(word, wiring.bits) for word in words[: font.CELLS]]
    return characters + [word & font.COLON for word in words[font.CELLS :]]


def _character(word: int, bits: Sequence[int]) -> int:
    """A plain loop, since the one-file page runs this at each key and its generators are slow."""
    mask = 0
    for bit in reversed(bits):
        mask = mask << 1 | word >> bit & 1
    return mask


def key(role: str) -> str:
    """A display's key in the link's messages and the page's: its address, such as "70"."""
    return f"{pins.WIRINGS[role].address:x}"


def read(segments: Segments) -> dict[str, str]:
    """`top`, `bottom` and `entry`, without blanks at the ends."""
    return {
        "top": _read_row(segments, pins.TOP),
        "bottom": _read_row(segments, pins.BOTTOM),
        "entry": _read_entry(segments),
    }


def _read_entry(segments: Segments) -> str:
    """The same text from either kind of display."""
    if len(segments[pins.ENTRY]) == font.CELLS:
        return _read_row(segments, (pins.ENTRY,)).replace(".", ":")
    *digits, colon = segments[pins.ENTRY]
    entry = [_SEVEN.get(mask, UNREADABLE) for mask in digits]
    if colon:
        entry.insert(2, ":")
    return "".join(entry).strip()


def _read_row(segments: Segments, roles: tuple[str, ...]) -> str:
    return "".join(
        _FOURTEEN.get(mask & ~font.DOT, UNREADABLE) + ("." if mask & font.DOT else "")
        for role in roles
        for mask in segments[role]
    ).strip()
