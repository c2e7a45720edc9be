"""A 400-point breadboard, with column 1 at the left and row a at the bottom.

Places are in pitches of 2.54 mm: x is the column's number, and y runs down from row j.
"""

from dataclasses import dataclass

from levmod_hardware.dimensions.bought import Point

COLUMNS = range(1, 31)
ROWS = dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
CENTRE = (15.5, 5.5)
# A rail's holes come in five groups of five, and lie between the columns.
RAIL_GROUPS = [[1.5 + 6 * group + i for i in range(5)] for group in range(5)]


@dataclass(frozen=True)
class Rail:
    label: str  # what the builder writes on it
    sign: str  # what the maker printed on it, or nothing where the builder tapes over that
    y: float


RAILS = {
    "5V": Rail("5V", "+", -3.8),
    "GND": Rail("GND", "-", -2.8),
    "SDA_5V": Rail("SDA", "", 13.8),
    "SCL_5V": Rail("SCL", "", 14.8),
}


@dataclass(frozen=True)
class Spot:
    """A hole, or a pin of a part that lies off the board."""

    name: str
    at: Point
    strip: str = ""  # the same for holes that the board joins

    @property
    def x(self) -> float:
        return self.at[0]

    @property
    def y(self) -> float:
        return self.at[1]


def hole(row: str, column: float) -> Spot:
    half = "lower" if ROWS[row] > CENTRE[1] else "upper"
    return Spot(f"{row}{column}", (column, ROWS[row]), f"{half} {column}")


def on_rail(net: str, x: float) -> Spot:
    return Spot(f"{RAILS[net].label} rail", (x, RAILS[net].y), net)


def every_hole() -> list[Spot]:
    rails = [on_rail(net, x) for net in RAILS for group in RAIL_GROUPS for x in group]
    return [hole(row, column) for row in ROWS for column in COLUMNS] + rails
