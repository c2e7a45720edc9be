"""Reads a breadboard picture as a builder would, using nothing from the code that drew it."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from xml.etree import ElementTree

from levmod_hardware import HARDWARE

FOLDER = HARDWARE / "breadboard"


def centre(circle):
    return float(circle.get("cx")), float(circle.get("cy"))


def numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


@dataclass
class Wire:
    ends: tuple
    paint: str


class Picture:
    """Lengths are in pitches of the holes. A pin is (part, printed name, place)."""

    def __init__(self, name):
        svg = ElementTree.parse(FOLDER / f"{name}.svg").getroot()
        self.holes = {centre(each) for each in svg.find("{*}g[@id='holes']")}
        self.legend = [
            (each.text, *numbers(each.get("transform"))[:2])
            for each in svg.findall("{*}g[@id='legend']/{*}text")
        ]
        self.rails = [
            (
                [each.text for each in rail.findall("{*}text")],
                [each.get("fill") for each in rail.findall("{*}rect")],
            )
            for rail in svg.findall("{*}g[@class='rail']")
        ]
        self.pins, self.bodies, self.wires = [], {}, []
        for part in svg.findall(".//{*}g[@class='part']"):
            for number, pin in enumerate(part.findall("{*}g[@class='pin']"), 1):
                name = pin.findtext("{*}text", str(number))
                self.pins.append((part.get("id"), name, centre(pin.find("{*}circle"))))
            for body in part.findall("{*}rect[@class='body']"):
                sides = "x", "y", "width", "height"
                self.bodies[part.get("id")] = [float(body.get(side)) for side in sides]
        for wire in svg.findall(".//{*}g[@class='wire']"):
            line = wire.findall("{*}path")[-1]
            path = numbers(line.get("d"))
            ends = tuple(path[:2]), tuple(path[-2:])
            assert ends == tuple(map(centre, wire.findall("{*}circle")))
            self.wires.append(Wire(ends, line.get("stroke")))
        self.strips = self._strips()

    def _strips(self):
        """A row of 25 is a rail. Any other hole is joined to those just above and below it."""
        rows = defaultdict(list)
        for hole in self.holes:
            rows[hole[1]].append(hole)
        strips = {hole: min(row) for row in rows.values() if len(row) == 25 for hole in row}
        for x, y in sorted(self.holes - set(strips)):
            strips[x, y] = strips.get((x, y - 1), (x, y))
        return strips

    def strip(self, place):
        return self.strips.get(place, place)

    def joined(self):
        """What each strip and pin is joined to. The Pico's own board joins its grounds."""
        groups = {}

        def join(one, other):
            both = groups.get(one, {one}) | groups.get(other, {other})
            groups.update(dict.fromkeys(both, both))

        for ref, name, at in self.pins:
            join(self.strip(at), ("U1", name) if ref == "U1" else (ref, name, at))
        for wire in self.wires:
            join(*map(self.strip, wire.ends))
        return groups

    def nets(self):
        groups = self.joined()
        pins = (sorted(x[:2] for x in group if isinstance(x[0], str)) for group in groups.values())
        return {tuple(net) for net in pins if len(net) > 1}

    def name(self, hole):
        """By the letter and the number printed on the board, such as c1."""
        x, y = hole
        (row,) = {words for words, _, at in self.legend if words.isalpha() and at == y}
        (column,) = {words for words, at, _ in self.legend if words.isdigit() and at == x}
        return row + column

    def clearance(self, at):
        """How far a place is from the nearest board that stands on the breadboard."""
        return min(
            math.hypot(max(x - at[0], 0, at[0] - x - width), max(y - at[1], 0, at[1] - y - height))
            for x, y, width, height in self.bodies.values()
        )
