"""What a display looks like, to lay on its model."""

from PIL import Image, ImageDraw

from levmod.parts.font import FOURTEEN, SEVEN
from levmod_device import shapes
from levmod_hardware import displays
from levmod_hardware.displays import Display
from levmod_hardware.pictures.render import Decal

_SCALE = 14  # pixels to a millimetre
_BODY, _UNLIT, _LIT, _DOT = "#17151a", "#282226", "#ff5a40", "#8a8086"
_CELL_HEIGHT = 17.8  # millimetres, which makes a character 0.54 inches high


def face(display: Display, showing: str) -> Decal:
    kind = display.backpack
    picture = Image.new("RGB", (int(kind.body[0] * _SCALE), int(kind.body[1] * _SCALE)), _BODY)
    draw = ImageDraw.Draw(picture)
    seven = display == displays.ENTRY
    glyphs, (*segments, dot) = (SEVEN, shapes.SEVEN) if seven else (FOURTEEN, shapes.FOURTEEN)
    zoom = _CELL_HEIGHT * _SCALE / shapes.HEIGHT

    def fill(centre: float, outline: shapes.Outline, colour: str) -> None:
        left = picture.width / 2 + centre * _SCALE - shapes.WIDTH / 2 * zoom
        top = picture.height / 2 - shapes.HEIGHT / 2 * zoom
        draw.polygon([(left + x * zoom, top + y * zoom) for x, y in outline], colour)

    for centre, character in zip(kind.characters, showing, strict=True):
        for bit, outline in enumerate(segments):
            fill(centre, outline, _LIT if glyphs[character] >> bit & 1 else _UNLIT)
        fill(centre, dot, _DOT)
    return Decal(picture, display.centre, kind.body)
