"""SVG pictures of the module and its displays, lit from the firmware's own font."""

from collections.abc import Sequence
from functools import cache

from levmod.core import keys
from levmod.core.puzzle import ROW
from levmod.parts import font
from levmod_device import shapes

_INK = "#1b1b1b"
_LIT = "#b3201b"
_UNLIT = "#f3f1ed"

_SCALE = 0.4
_WIDTH, _HEIGHT = shapes.WIDTH * _SCALE, shapes.HEIGHT * _SCALE
_MARGIN = 4


def screen(rows: Sequence[str], width: int = ROW) -> str:
    """The word rows of a build that is `width` characters wide."""
    window = _window([font.row_masks(row)[:width] for row in rows], shapes.FOURTEEN)
    return _svg(width * _WIDTH + 2 * _MARGIN, len(rows) * _HEIGHT + 2 * _MARGIN, window)


def module(rows: Sequence[str]) -> str:
    """The face of the full build. It shows what is where, and is not to scale."""
    parts = [
        f'<rect x="2" y="2" width="296" height="316" rx="14" fill="#dcdad5" stroke="{_INK}"'
        ' stroke-width="2.5"/>',
        f'<circle cx="272" cy="30" r="10" fill="#fff" stroke="{_INK}" stroke-width="2"/>',
        _at(34, 26, _window([font.row_masks(rows[0])], shapes.FOURTEEN)),
        _at(34, 82, _window([font.row_masks(rows[1])], shapes.FOURTEEN)),
        _at(14, 152, _window([[0] * font.CELLS], shapes.SEVEN)),
        f'<rect x="134" y="150" width="154" height="154" rx="6" fill="{_INK}"/>',
    ]
    for row, names in enumerate(keys.LAYOUT):
        for column, name in enumerate(names):
            parts.append(_at(140 + 36.5 * column, 156 + 36.5 * row, _key(name)))
    return _svg(300, 320, "".join(parts))


def _key(name: str) -> str:
    legend = keys.LEGENDS[keys.KEYS.index(name)]
    labels = [(name, 22.5, 17)] if name == legend else [(legend, 15, 12), (name, 27, 9.5)]
    return '<rect width="32.5" height="32.5" rx="4" fill="#fff"/>' + "".join(
        f'<text x="16.25" y="{y}" font-size="{size}" font-weight="bold" text-anchor="middle"'
        f' font-family="DejaVu Sans Mono, monospace" fill="{_INK}">{text}</text>'
        for text, y, size in labels
    )


def _window(rows: list[list[int]], outlines: list[shapes.Outline]) -> str:
    paths = {_UNLIT: "", _LIT: ""}
    for row, masks in enumerate(rows):
        for cell, mask in enumerate(masks):
            for bit, outline in enumerate(outlines):
                paths[_LIT if mask >> bit & 1 else _UNLIT] += _segment(tuple(outline), row, cell)
    width, height = len(rows[0]) * _WIDTH + 2 * _MARGIN, len(rows) * _HEIGHT + 2 * _MARGIN
    # Lit segments are a little bolder than life, for small print.
    return (
        f'<rect x="1" y="1" width="{width - 2:g}" height="{height - 2:g}" rx="4" fill="#fff"'
        f' stroke="{_INK}" stroke-width="1.5"/>'
    ) + "".join(
        f'<path d="{path}" fill="{colour}" stroke="{colour}"'
        f' stroke-width="{0.4 if colour == _LIT else 0}"/>'
        for colour, path in paths.items()
        if path
    )


@cache
def _segment(outline: tuple[shapes.Point, ...], row: int, cell: int) -> str:
    left, top = _MARGIN + cell * _WIDTH, _MARGIN + row * _HEIGHT
    return shapes.path([(left + x * _SCALE, top + y * _SCALE) for x, y in outline])


def _at(x: float, y: float, part: str) -> str:
    return f'<g transform="translate({x:g} {y:g})">{part}</g>'


def _svg(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}"'
        f' viewBox="0 0 {width:g} {height:g}">{body}</svg>'
    )
