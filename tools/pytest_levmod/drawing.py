"""Draws lit segments in plain text."""

from levmod import pins
from levmod.parts import font
from levmod_device import segments

# Each letter is a segment, in the order of font.py's bits. Both kinds begin with the same six.
_FOURTEEN = (" aaa  ", "fijkb ", " g h  ", "elmnc ", " ddd o")
_SEVEN = (" aaa  ", "f   b ", " ggg  ", "e   c ", " ddd h")
_FOURTEEN_STROKES = r"-||-||--\|//|\."
_SEVEN_STROKES = "-||-||-."
_COLON = ("  ", "o ", "  ", "o ", "  ")


def displays(masks: dict[str, list[int]]) -> str:
    """The three rows, each in a frame of its own, and beside it the text that it reads as."""
    rows = [
        [_cell(mask, _FOURTEEN, _FOURTEEN_STROKES) for role in roles for mask in masks[role]]
        for roles in (pins.TOP, pins.BOTTOM)
    ]
    rows.append(_entry(masks[pins.ENTRY]))
    width = sum(len(cell[0]) for cell in rows[0])
    edge = "+" + "=" * (width + 1) + "+"
    lines = [edge]
    for cells, (name, text) in zip(rows, segments.read(masks).items(), strict=True):
        first, *rest = (f": {''.join(parts):<{width}}:" for parts in zip(*cells, strict=True))
        lines += [f"{first} {name}={text!r}", *rest, edge]
    return "\n".join(lines)


def _entry(masks: list[int]) -> list[tuple[str, ...]]:
    if len(masks) == font.CELLS:
        return [_cell(mask, _FOURTEEN, _FOURTEEN_STROKES) for mask in masks]
    *digits, colon = masks
    cells = [_cell(mask, _SEVEN, _SEVEN_STROKES) for mask in digits]
    return [*cells[:2], _COLON if colon else ("  ",) * len(_COLON), *cells[2:]]


def _cell(mask: int, picture: tuple[str, ...], strokes: str) -> tuple[str, ...]:
    lit = {ord("a") + bit: stroke if mask >> bit & 1 else " " for bit, stroke in enumerate(strokes)}
    return tuple(line.translate(lit) for line in picture)
