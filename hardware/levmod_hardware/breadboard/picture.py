"""A picture of each step, with the earlier wires paled, and one of the finished board."""

from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from levmod_hardware import HARDWARE
from levmod_hardware.breadboard import holes, looks
from levmod_hardware.breadboard.steps import RIBBON, STEPS, Step, Wire
from levmod_hardware.breadboard.svg import INK, add, box, disc, line, text
from levmod_hardware.dimensions import bought

FOLDER = HARDWARE / "breadboard"
_SHADES = "#8b4a1c #e11d1d #fb8c00 #fadb14 #22b14c #2f7bff #9b45e4 #9aa0a6 #ffffff #1a1a1a"
_PAINT = dict(zip(RIBBON, _SHADES.split(), strict=True))
_PLASTIC, _TAPE = "#f4f2ec", "#e9d9a6"
_SIGN_COLOURS = {"+": "#dc2626", "-": "#2563eb"}
_LEFT, _WIDTH, _PIXELS = -4.5, 43, 24
# How far a picture reaches up and down: without the displays, and with them.
_TOP, _TOP_WITH_DISPLAYS, _BOTTOM = -6.5, -15.8, 26


def _rail(svg: Element, rail: holes.Rail, line_y: float) -> None:
    """The maker's line and sign, or the tape that hides them where the rail carries no power."""
    group, beside = add(svg, "g", class_="rail"), (holes.CENTRE[0], line_y)
    text(group, f"{rail.label} rail", (-1, rail.y), 0.75, anchor="end")
    if rail.sign:
        box(group, beside, (29.5, 0.1), _SIGN_COLOURS[rail.sign])
        text(group, rail.sign, (0.1, rail.y), 0.9, _SIGN_COLOURS[rail.sign])
    else:
        box(group, beside, (32, 0.6), _TAPE)
        text(group, rail.label, (0.05, line_y), 0.5)


def _board(svg: Element) -> None:
    length, width = (side / bought.PITCH for side in bought.BREADBOARD[:2])
    box(svg, holes.CENTRE, (length, width), _PLASTIC, rx=0.4, stroke="#a8a29e", stroke_width=0.08)
    box(svg, holes.CENTRE, (length, 0.9), "#dedad0")
    far_outer, far_inner, near_inner, near_outer = holes.RAILS.values()
    for rail, side in ((far_outer, -1), (far_inner, 1), (near_inner, -1), (near_outer, 1)):
        _rail(svg, rail, rail.y + 0.65 * side)
    drilled = add(svg, "g", id="holes", fill="#78716c")
    for spot in holes.every_hole():
        add(drilled, "circle", cx=spot.x, cy=spot.y, r=0.17)


def _legend(svg: Element) -> None:
    printed = add(svg, "g", id="legend")
    for row, y in holes.ROWS.items():
        text(printed, row, (-0.25, y), 0.7)
    for column in holes.COLUMNS:
        for at in ((column, -1.55), (column, 15.9)):
            box(printed, at, (0.76, 0.58), _PLASTIC, opacity=0.85)
            text(printed, str(column), at, 0.55)


def _wire(parent: Element, wire: Wire) -> None:
    group, paint = add(parent, "g", class_="wire"), _PAINT[wire.colour]
    add(group, "title").text = f"{wire.colour}: {wire.start.name} to {wire.end.name}"
    points = wire.start.at, *wire.bends, wire.end.at
    line(group, points, INK, 0.3)
    line(group, points, paint, 0.21)
    for end in (wire.start, wire.end):
        disc(group, end.at, 0.32, paint, stroke=INK, stroke_width=0.1)


def _picture(earlier: Sequence[Step], new: Sequence[Step]) -> bytes:
    highest = min(wire.end.y for step in (*earlier, *new) for wire in step.wires)
    top = _TOP if highest > _TOP else _TOP_WITH_DISPLAYS
    height = _BOTTOM - top
    svg = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"{_LEFT} {top} {_WIDTH} {height:g}",
            "width": f"{_WIDTH * _PIXELS}",
            "height": f"{height * _PIXELS:.0f}",
            "font-family": "DejaVu Sans, Verdana, sans-serif",
            "font-size": "20",
        },
    )
    add(svg, "rect", x=_LEFT, y=top, width=_WIDTH, height=height, fill="white")
    _board(svg)
    for step in (*earlier, *new):
        for part in step.parts:
            looks.draw(svg, part)
    for steps, opacity in ((earlier, 0.22), (new, 1)):
        layer = add(svg, "g", opacity=opacity)
        for step in steps:
            for wire in step.wires:
                _wire(layer, wire)
    _legend(svg)
    ElementTree.indent(svg, "")
    drawn: bytes = ElementTree.tostring(svg)
    return drawn + b"\n"


def generate() -> None:
    steps = list(STEPS.values())
    (FOLDER / "whole.svg").write_bytes(_picture([], steps))
    for done, (name, step) in enumerate(STEPS.items()):
        (FOLDER / f"{name}.svg").write_bytes(_picture(steps[:done], [step]))
