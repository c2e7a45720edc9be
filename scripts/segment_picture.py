"""Draws docs/images/segments.svg: each segment's number, and its key in the self-test."""

from pathlib import Path
from statistics import fmean

from levmod.parts.rewiring import SEGMENT_KEYS
from levmod_device import shapes

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "segments.svg"
_PANEL = shapes.WIDTH + 16
_HEIGHT = shapes.HEIGHT + 12


def _text(x: float, y: float, words: str, size: float) -> str:
    return f'<text x="{x:.1f}" y="{y + 0.36 * size:.1f}" font-size="{size}">{words}</text>'


def _panel(left: int, title: str, labels: list[str], note: str) -> list[str]:
    parts = [f'<g transform="translate({left} 6)">', _text(shapes.WIDTH / 2, 1, title, 4.4)]
    parts.append(f'<path d="{shapes.path(*shapes.FOURTEEN)}" fill="#e5483a"/>')
    for outline, label in zip(shapes.FOURTEEN, labels, strict=True):
        x, y = map(fmean, zip(*outline, strict=True))
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.2" fill="#fff" stroke="#000"/>')
        parts.append(_text(x, y, label, 4))
    return [*parts, _text(shapes.WIDTH / 2, shapes.HEIGHT - 2, note, 3.6), "</g>"]


def draw() -> str:
    numbers = [str(number) for number in range(len(shapes.FOURTEEN))]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="640"'
            f' viewBox="0 0 {2 * _PANEL} {_HEIGHT}"'
            ' font-family="sans-serif" font-weight="bold" text-anchor="middle" stroke-width="0.3">',
            f'<rect width="{2 * _PANEL}" height="{_HEIGHT}" fill="#fff"/>',
            *_panel(8, "The key to press", list(SEGMENT_KEYS), "* is the dot, # nothing lit"),
            *_panel(_PANEL + 8, "The segment's number", numbers, "Its place in SEGMENT_ORDER"),
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8", newline="\n")
