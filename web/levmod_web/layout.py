"""What the page draws its keypad and displays from. It never changes, so it is sent once."""

from levmod import pins
from levmod.core.keys import KEYS, LEGENDS
from levmod_device import segments, shapes

LAYOUT = {
    "keys": list(zip(KEYS, LEGENDS, strict=True)),
    "top": [segments.key(role) for role in pins.TOP],
    "bottom": [segments.key(role) for role in pins.BOTTOM],
    "entry": [segments.key(pins.ENTRY)],
    "shapes": {
        "width": shapes.WIDTH,
        "height": shapes.HEIGHT,
        "colonWidth": shapes.COLON_WIDTH,
        "fourteen": [shapes.path(outline) for outline in shapes.FOURTEEN],
        "seven": [shapes.path(outline) for outline in shapes.SEVEN],
        "colon": shapes.path(*shapes.COLON),
    },
}
