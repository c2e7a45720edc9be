"""The committed breadboard pictures are the circuit, can be built, and agree with their tables."""

import colorsys
import re
from collections import Counter, defaultdict
from random import Random

import pytest
from breadboard_picture import Picture

from levmod_hardware import HARDWARE, ROOT
from levmod_hardware.circuit import netlist

PITCH = 2.54
GUIDE = (ROOT / "docs/build-budget.md").read_text(encoding="utf-8")
STEPS = re.findall(r"table: ticks ([\w-]+)", GUIDE)
# From the far edge to the near one, as the pictures label them.
RAILS = "5V rail", "GND rail", "SDA rail", "SCL rail"


@pytest.fixture
def whole():
    return Picture("whole")


def circuit():
    """Without the bomb's parts and the meter pads, with JP1 at USB and a fifth quad."""
    parts = netlist.PARTS | {"DS5": netlist.PARTS["DS1"]}
    nets = defaultdict(list)
    for ref in parts.keys() - {*netlist.BOMB_PARTS, "JP1", "TP1"}:
        pins = parts[ref].pins
        for name, net in set(pins) - {("AGND", "GND")} if ref == "U1" else pins:
            nets["5V" if net == "VBUS" else net].append((ref, name))
    return {tuple(sorted(pins)) for net, pins in nets.items() if net and len(pins) > 1}


def test_the_holes_give_the_circuits_nets(whole):
    assert whole.nets() == circuit()


def test_moving_either_end_of_any_wire_off_its_net_is_noticed(whole):
    right, joined, rng, tried = circuit(), whole.joined(), Random(1), 0
    for wire in whole.wires:
        ends = wire.ends
        for moved, kept in (ends, ends[::-1]):
            x, y = moved
            beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            for place in beside + rng.sample(sorted(whole.holes), 2):
                if whole.strip(place) not in joined[whole.strip(moved)]:
                    wire.ends, tried = (place, kept), tried + 1
                    assert whole.nets() != right, f"{moved} to {place}"
        wire.ends = ends
    assert tried > 6 * len(whole.wires) > 0


def test_it_is_a_400_point_board(whole):
    assert sorted(Counter(whole.strips.values()).values()) == [5] * 60 + [25] * 4
    rows = {whole.name((x, y))[0]: y for x, y in whole.holes if x == 1}
    assert rows["e"] - rows["f"] == 3


def test_the_boards_have_their_makers_spans_and_are_not_mirrored(whole):
    at = {(ref, name): place for ref, name, place in whole.pins}

    def apart(ref, one, other):
        return [(b - a) * PITCH for a, b in zip(at[ref, one], at[ref, other], strict=True)]

    # With USB at the left, pin 1 is at the near edge.
    assert apart("U1", "VBUS", "GP0") == pytest.approx([0, 17.78])
    assert apart("U1", "GP0", "GP15") == pytest.approx([48.26, 0])
    assert apart("U2", "HV1", "LV4") == pytest.approx([12.7, 10.16])
    assert [side * PITCH for side in whole.bodies["U1"][2:]] == pytest.approx([51, 21], abs=0.05)
    for ref in ("R1", "R2", "R3"):
        assert 10 < apart(ref, "1", "2")[0] < 30


def test_every_lead_has_a_hole_or_a_pin_of_its_own(whole):
    plugs = [end for wire in whole.wires for end in wire.ends]
    in_holes = [at for *_, at in whole.pins if at in whole.holes]
    loose = {at for *_, at in whole.pins} - whole.holes
    assert max(Counter(plugs + in_holes).values()) == 1
    assert set(plugs) - whole.holes == loose


def test_no_plug_or_leg_is_under_a_board_or_the_capacitor(whole):
    plugs = [end for wire in whole.wires for end in wire.ends]
    assert min(map(whole.clearance, plugs)) > 0.5
    assert min(whole.clearance(at) for ref, _, at in whole.pins if ref not in whole.bodies) > 0.2
    (x, y), _ = (at for ref, _, at in whole.pins if ref == "C1")
    assert [plug for plug in plugs if abs(plug[0] - x) < 1.8 and abs(plug[1] - y) < 2] == []


def ticks(step):
    table = re.search(rf"table: ticks {step} -->(.*?)<!-- end", GUIDE, re.DOTALL)[1]
    return re.findall(r"\| ☐ \| (.*?) \| (.*?) \| (.*?) \|", table)


def test_one_ribbon_of_each_kind_and_two_packs_have_enough_of_each_colour():
    wires = Counter(what for step in STEPS for what, *_ in ticks(step) if "male" in what)
    packs = re.findall(r"male-female, (\w+), pack of (\d+)", (HARDWARE / "parts.csv").read_text())
    wires.subtract({f"{colour.title()}, male-female": int(count) for colour, count in packs})
    assert max(wires.values()) <= 4


def colour_of(paint):
    hue, saturation, value = colorsys.rgb_to_hsv(*(each / 255 for each in bytes.fromhex(paint[1:])))
    if saturation < 0.2:
        return "Black" if value < 0.3 else "Grey" if value < 0.9 else "White"
    hues = {15: "Red", 40: "Orange" if value > 0.7 else "Brown", 70: "Yellow", 170: "Green"}
    return next(
        name for to, name in (hues | {250: "Blue", 360: "Violet"}).items() if hue * 360 < to
    )


def test_each_supply_has_one_colour_which_nothing_else_has(whole):
    joined = whole.joined()
    colours = defaultdict(set)
    for wire in whole.wires:
        net = joined[whole.strip(wire.ends[0])]
        supply = next((name for name in ("VBUS", "3V3", "GND") if ("U1", name) in net), "signal")
        colours[supply].add(colour_of(wire.paint))
    assert colours.pop("signal").isdisjoint({"Red", "Orange", "Black"})
    assert colours == {"VBUS": {"Red"}, "3V3": {"Orange"}, "GND": {"Black"}}


@pytest.mark.parametrize("picture", [*STEPS, "whole"])
def test_only_the_rails_that_carry_power_are_marked_as_power(picture):
    marks = {
        label: ({"+", "-"} & set(words), {"Red", "Blue"} & set(map(colour_of, paints)))
        for (label, *words), paints in Picture(picture).rails
    }
    assert marks == {
        "5V rail": ({"+"}, {"Red"}),
        "GND rail": ({"-"}, {"Blue"}),
        "SDA rail": (set(), set()),
        "SCL rail": (set(), set()),
    }


def called(picture, place):
    """What the tables call a place."""
    if place in picture.holes:
        rails = sorted({y for x, y in picture.holes if x % 1})
        return RAILS[rails.index(place[1])] if place[0] % 1 else picture.name(place)
    ((ref, name),) = ((ref, name) for ref, name, at in picture.pins if at == place)
    if ref.startswith("DS"):
        return f"0x{0x6F + int(ref[2]):x} {name}"
    if ref == "J1":
        return f"keypad {1 + sum(at < place for each, _, at in picture.pins if each == ref)}"
    legs = {"R": "LED, one outer leg", "K": "LED, middle leg", "G": "LED, other outer leg"}
    return (legs | {"1": "piezo, either pin", "2": "piezo, other pin"})[name]


def test_each_steps_table_is_what_its_picture_adds(whole):
    wires, pins = [], []
    for step in STEPS:
        picture, added = Picture(step), []
        assert picture.wires[: len(wires)] == wires
        assert picture.pins[: len(pins)] == pins
        placed = defaultdict(list)
        for ref, _, at in picture.pins[len(pins) :]:
            if at in picture.holes:
                placed[ref].append(called(picture, at))
        added += [(holes[0], holes[-1]) for holes in placed.values()]
        for wire in picture.wires[len(wires) :]:
            added.append((colour_of(wire.paint), *(called(picture, end) for end in wire.ends)))
        listed = []
        for what, *ends in ticks(step):
            colour = [what.split(",")[0]] if "male" in what else []
            listed.append((*colour, *(end.split(" (")[0] for end in ends)))
        assert listed == added
        wires, pins = picture.wires, picture.pins
    assert (wires, pins) == (whole.wires, whole.pins)


def test_only_the_keypad_and_the_board_take_a_male_end():
    for what, _, end in (row for step in STEPS for row in ticks(step) if "male" in row[0]):
        assert what.endswith("female") == end.startswith(("0x", "LED", "piezo"))
