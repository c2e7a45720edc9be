"""The wires, and the order in which everything goes in.

A jumper's plug is too fat for a hole next to the Pico or the shifter, so those stay empty or take
a resistor's leg. A ribbon of 40 jumpers has only four of each colour, so red and black come in
packs of their own too.
"""

from dataclasses import dataclass

from levmod_hardware.breadboard import parts
from levmod_hardware.breadboard.holes import RAIL_GROUPS, ROWS, Spot, hole, on_rail
from levmod_hardware.breadboard.parts import PICO, SHIFTER, Part
from levmod_hardware.dimensions.bought import Point

RIBBON = ("brown", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white", "black")
MALE, FEMALE = "male-male", "male-female"
# One colour a voltage. No signal takes any of these three.
_SUPPLIES = {"5V": "red", "3V3": "orange", "GND": "black"}
_WORD_COLOURS = _SUPPLIES | {"SCL_5V": "yellow", "SDA_5V": "blue"}
_ENTRY_COLOURS = _SUPPLIES | {"SCL_5V": "white", "SDA_5V": "violet"}
_KEYPAD_COLOURS = ("yellow", "green", "blue", "violet", "grey", "white", "brown", "green")
# Where the pictures run wires: clear of row j, of row a and of column 30.
_OVER, _UNDER, _PAST = ROWS["j"] - 1, ROWS["a"] + 1, 31


@dataclass(frozen=True)
class Wire:
    kind: str
    colour: str
    start: Spot
    end: Spot
    bends: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Step:
    parts: tuple[Part, ...]
    wires: tuple[Wire, ...]


def _beside(part: Part, net: str, row: str, nth: int = 0) -> Spot:
    """The hole in this row that shares a strip with the part's pin on this net."""
    joined = [spot for spot in part.on(net) if hole(row, spot.x).strip == spot.strip]
    return hole(row, joined[nth].x)


def _along(y: float, colour: str, start: Spot, end: Spot) -> Wire:
    return Wire(MALE, colour, start, end, ((start.x, y), (end.x, y)))


def _hanging(kind: str, colour: str, start: Spot, end: Spot) -> Wire:
    return Wire(kind, colour, start, end, ((start.x, end.y - 2.2), (end.x, end.y - 0.9)))


def _led() -> Step:
    red, common, green = (pin.spot for pin in parts.LED.pins)
    resistors = parts.RED_RESISTOR, parts.GREEN_RESISTOR
    from_red, from_green = (hole("c", each.pins[1].spot.x) for each in resistors)
    return Step(
        (PICO, *resistors, parts.LED),
        (
            Wire(FEMALE, "brown", from_red, red, ((22.5, 9.5), (22.5, 12), (red.x, 13))),
            _hanging(FEMALE, _SUPPLIES["GND"], _beside(PICO, "GND", "a", -1), common),
            Wire(FEMALE, "green", from_green, green, ((24.5, 9.5), (24.5, 12), (green.x, 13))),
        ),
    )


def _shifter() -> Step:
    def low_side(colour: str, net: str, y: float, nth: int = 0) -> Wire:
        return _along(y, colour, _beside(PICO, net, "a", nth), _beside(SHIFTER, net, "a"))

    def supply(part: Part, net: str, x: float, nth: int = 0) -> Wire:
        return Wire(MALE, _SUPPLIES[net], _beside(part, net, "j", nth), on_rail(net, x))

    def high_side(colour: str, net: str, x: float, y: float) -> Wire:
        start, end = _beside(SHIFTER, net, "i"), on_rail(net, RAIL_GROUPS[-1][-1])
        return Wire(MALE, colour, start, end, ((start.x, y), (x, y), (x, end.y)))

    three_volts = _beside(PICO, "3V3", "j"), _beside(SHIFTER, "3V3", "c")
    round_the_pico = (three_volts[0].x + 0.5, 0.6), (21, 0.6), (21, 8), (three_volts[1].x, 8)
    return Step(
        (SHIFTER, parts.CAPACITOR),
        (
            supply(PICO, "5V", 1.5),
            supply(PICO, "GND", 2.5, -1),
            supply(SHIFTER, "5V", 26.5),
            supply(SHIFTER, "GND", 28.5),
            Wire(MALE, _SUPPLIES["3V3"], *three_volts, round_the_pico),
            low_side("blue", "SDA", _UNDER + 0.9),
            low_side("yellow", "SCL", _UNDER + 0.45),
            low_side(_SUPPLIES["GND"], "GND", _UNDER, 1),
            high_side("blue", "SDA_5V", _PAST, ROWS["h"]),
            high_side("yellow", "SCL_5V", _PAST + 0.5, ROWS["i"]),
        ),
    )


def _displays(*boards: Part) -> Step:
    wires = []
    for board in boards:
        colours = _ENTRY_COLOURS if board == parts.DISPLAYS[-1] else _WORD_COLOURS
        for pin in board.pins:
            start = on_rail(pin.net, pin.spot.x - 0.5)
            # Up between the columns, and then between the rails' holes.
            turn = min(start.y, _OVER - 0.5)
            bends = (start.x, turn), (pin.spot.x, turn - 0.6)
            wires.append(Wire(FEMALE, colours[pin.net], start, pin.spot, bends))
    return Step(boards, tuple(wires))


def _keypad_and_piezo() -> Step:
    keys = [
        _hanging(MALE, colour, _beside(PICO, pin.net, "a"), pin.spot)
        for pin, colour in zip(parts.KEYPAD.pins, _KEYPAD_COLOURS, strict=True)
    ]
    live, ground = (pin.spot for pin in parts.PIEZO.pins)
    from_resistor = hole("i", parts.PIEZO_RESISTOR.pins[1].spot.x)
    return Step(
        (parts.KEYPAD, parts.PIEZO_RESISTOR, parts.PIEZO),
        (
            *keys,
            Wire(FEMALE, "violet", from_resistor, live, ((23.5, from_resistor.y), (23.5, live.y))),
            Wire(FEMALE, _SUPPLIES["GND"], on_rail("GND", RAIL_GROUPS[-1][-1]), ground),
        ),
    )


STEPS = {
    "led": _led(),
    "shifter": _shifter(),
    "first-display": _displays(parts.DISPLAYS[0]),
    "other-displays": _displays(*parts.DISPLAYS[1:]),
    "keypad": _keypad_and_piezo(),
}
