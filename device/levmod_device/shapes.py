"""The outline of every segment, for whatever draws a display: the page, the manual, the renders.

A character stands in a cell of WIDTH by HEIGHT, with y downwards. Each list is in the order of the
bits of font.py, the dot last.
"""

import math
from itertools import pairwise

Point = tuple[float, float]
Outline = list[Point]

WIDTH, HEIGHT = 64, 100
COLON_WIDTH = 14
_LEFT, _CENTRE, _RIGHT = 10, 30, 50
_TOP, _MIDDLE, _BOTTOM = 14, 50, 86
_THIN, _THICK = 5.6, 8.5
_SLANT = math.tan(math.radians(5))
_DOT_CORNERS = 16


def _slanted(outline: Outline) -> Outline:
    return [(round(x + (_MIDDLE - y) * _SLANT, 1), round(y, 1)) for x, y in outline]


def _bar(start: Point, end: Point, thickness: float, gap: float = 1.1) -> Outline:
    """It has pointed ends, and stops short of both corners."""
    (x, y), length, half = start, math.dist(start, end), thickness / 2
    dx, dy = (end[0] - x) / length, (end[1] - y) / length
    near, far = gap + half, length - gap - half
    corners = [(gap, 0), (near, half), (far, half), (length - gap, 0), (far, -half), (near, -half)]
    return _slanted(
        [(x + dx * along - dy * across, y + dy * along + dx * across) for along, across in corners]
    )


def _diagonal(x: int, y: int) -> Outline:
    """Across the quarter that lies towards (x, y) from the centre."""
    corners = [(3.9, 4), (7, 4), (16.1, 23), (16.1, 32), (13, 32), (3.9, 13)]
    return _slanted([(_CENTRE + x * dx, _MIDDLE + y * dy) for dx, dy in corners])


def _dot(x: float, y: float, radius: float) -> Outline:
    angles = (math.tau * corner / _DOT_CORNERS for corner in range(_DOT_CORNERS))
    return _slanted([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles])


def _ring(thickness: float) -> list[Outline]:
    corners = [(_LEFT, _TOP), (_RIGHT, _TOP), (_RIGHT, _MIDDLE)]
    corners += [(_RIGHT, _BOTTOM), (_LEFT, _BOTTOM), (_LEFT, _MIDDLE)]
    return [_bar(*ends, thickness) for ends in pairwise(corners + corners[:1])]


FOURTEEN = [
    *_ring(_THIN),
    _bar((_LEFT, _MIDDLE), (_CENTRE, _MIDDLE), _THIN, 0.8),
    _bar((_CENTRE, _MIDDLE), (_RIGHT, _MIDDLE), _THIN, 0.8),
    _diagonal(-1, -1),
    _bar((_CENTRE, _TOP + 2), (_CENTRE, _MIDDLE), _THIN),
    _diagonal(1, -1),
    _diagonal(-1, 1),
    _bar((_CENTRE, _MIDDLE), (_CENTRE, _BOTTOM - 2), _THIN),
    _diagonal(1, 1),
    _dot(58.5, _BOTTOM, 3.2),
]
SEVEN = [
    *_ring(_THICK),
    _bar((_LEFT, _MIDDLE), (_RIGHT, _MIDDLE), _THICK),
    _dot(59, _BOTTOM + 1, 3.4),
]
COLON = [_dot(5, 34, 3.8), _dot(5, 66, 3.8)]  # In a cell of COLON_WIDTH, and lit together.


def path(*outlines: Outline) -> str:
    """As the `d` of an SVG path."""
    return "".join("M" + " ".join(f"{x:g},{y:g}" for x, y in each) + "z" for each in outlines)
