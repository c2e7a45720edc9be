"""The parts list. Prices are estimates in US dollars, before tax and postage."""

import csv
from dataclasses import dataclass

from levmod_hardware import HARDWARE, displays
from levmod_hardware.breadboard.parts import OHMS
from levmod_hardware.dimensions import bought, layout

CSV = HARDWARE / "parts.csv"
BUDGET = "budget"  # both a build and the one group that it buys
BUILDS = (*displays.BUILDS, BUDGET)
BOTH, CARRIER, WIRED, CASE, BOMB = "compact and full", "carrier", "hand-wired", "case", "bomb"


@dataclass(frozen=True)
class Line:
    group: str
    what: str
    number: str  # or the words to search for
    each: float
    substitutes: str
    refs: tuple[str, ...] = ()
    # How many, where that is not one for each ref.
    count: int = 0

    def refs_in(self, build: str) -> list[str]:
        fitted = displays.BUILDS.get(build, displays.ALL)
        absent = {display.ref for display in displays.ALL if display not in fitted}
        return [ref for ref in self.refs if ref not in absent]

    def quantity(self, build: str) -> int:
        if (build == BUDGET) != (self.group == BUDGET):
            return 0
        return self.count or len(self.refs_in(build))


_QUADS = tuple(display.ref for display in displays.TOP + displays.BOTTOM)
_ENTRY = (displays.ENTRY.ref,)
_SOCKET = f"Any, {bought.SOCKET_HEIGHT} mm tall; not low-profile"
_POWER = ": power from a bomb"

# fmt: off
LINES = (
    # What a marketplace usually asks, for the smallest pack that it usually sells.
    Line(BUDGET, "Display board, 4 characters of 14 segments", "HT16K33 0.54 14 segment module",
         3.5, "Letters in the photo; displays soldered on; pads A0, A1 and A2; all five from one "
         "listing. Not TM1637, 7-segment or SparkFun's Qwiic board", _QUADS + _ENTRY),
    Line(BUDGET, "Raspberry Pi Pico, with its pins soldered on", "Raspberry Pi Pico H", 5,
         "20 pins a side, pointing down. Not an RP2040-Zero, or a copy with other pins", ("U1",)),
    Line(BUDGET, "Keypad", "4x4 membrane keypad", 1.2,
         "16 keys, a sticky back and an 8-way socket; about 69 x 76 mm", ("J1",)),
    Line(BUDGET, "Level shifter", "4 channel logic level converter BSS138", 0.8,
         "Four small transistors, pins marked HV and LV, headers included. Not TXS0108E", ("U2",)),
    Line(BUDGET, "Breadboard", "400 point breadboard", 1.5,
         "Two rails along each edge, with unbroken red and blue lines; a sticky back", count=1),
    Line(BUDGET, "Jumper wires, male-female, ribbon of 40", "Dupont wire 20 cm male female", 1.5,
         "20 cm, ten colours, 2.54 mm", count=1),
    Line(BUDGET, "Jumper wires, male-male, ribbon of 40", "Dupont wire 20 cm male male", 1.5,
         "20 cm, ten colours, 2.54 mm", count=1),
    *(Line(BUDGET, f"Jumper wires, male-female, {colour}, pack of 10",
           f"Dupont wire 20 cm male female {colour}", 0.8, f"20 cm, all {colour}, 2.54 mm", count=1)
      for colour in ("red", "black")),
    Line(BUDGET, "LED, red and green, pack of 10", "5mm bicolor LED common cathode", 1.2,
         "Three legs. Not common anode", ("LED1",)),
    Line(BUDGET, "Piezo, pack of 5", "passive piezo buzzer 12mm", 1.2,
         "Says both passive and piezo, and has two pins. Not active, magnetic or 16 ohm", ("BZ1",)),
    Line(BUDGET, f"Resistor, {OHMS} ohm, pack of 100", f"{OHMS} ohm resistor 1/4W", 0.9,
         f"With wire legs. Not {OHMS}k", ("R1", "R2", "R3"), count=1),
    Line(BUDGET, "Capacitor, 100 uF, pack of 10", "100uF 16V electrolytic capacitor", 0.8,
         "With wire legs; 10 V or more; up to 6.3 mm wide", ("C1",)),
    Line(BOTH, "Raspberry Pi Pico H", "Raspberry Pi SC0917", 5,
         "A plain Pico with headers soldered on; not a clone with other pins", ("U1",)),
    Line(BOTH, '0.54" quad alphanumeric display with backpack, red', "Adafruit 1911", 14,
         "Any colour, original or STEMMA QT; not the FeatherWing", _QUADS),
    Line(BOTH, '0.56" 7-segment display with backpack, red', "Adafruit 878", 11,
         "Any colour or revision; not a TM1637 module", _ENTRY),
    Line(BOTH, "Level shifter, 4 channels, BSS138", "SparkFun BOB-12009", 4,
         "Copies with HV and LV mid-row; Adafruit 757 only if hand-wired", ("U2",)),
    Line(BOTH, "4x4 membrane keypad", "Parallax 27899", 7,
         "Any with 8 pins, up to 70 x 77 mm", count=1),
    Line(BOTH, "LED, 5 mm, red/green, 3 legs, common cathode", "Kingbright WP59EGW", 0.7,
         "Not two-legged or common-anode", ("LED1",)),
    Line(BOTH, "Piezo, passive, 12 mm", "TDK PS1240P02BT", 0.8,
         "Pins 5 mm apart, up to 6.5 mm tall; not an active or magnetic buzzer", ("BZ1",)),
    Line(BOTH, "Resistor, 330 ohm, 1/4 W", "Yageo CFR-25JB-52-330R", 0.1,
         "220 to 470 ohm", ("R1", "R3")),
    Line(BOTH, "Resistor, 150 ohm, 1/4 W", "Yageo CFR-25JB-52-150R", 0.1,
         "150 to 220 ohm; no less", ("R2",)),
    Line(BOTH, "Capacitor, 100 uF, 25 V, radial", "Panasonic ECA-1EM101", 0.3,
         "10 V or more, up to 6.3 x 12 mm", ("C1",)),
    Line(BOTH, "Pin header, 1x40, straight, for the shifter and JP1", "Sullins PRPC040SAAN-RC",
         0.8, "Any, 2.54 mm pitch", ("JP1",)),
    Line(BOTH, "Micro-USB data lead", "Adafruit 592", 3, "Not a charge-only lead", count=1),
    Line(CARRIER, "Carrier PCB, usually sold in fives", "carrier/carrier-gerbers.zip", 10,
         "Any maker", count=1),
    Line(CARRIER, "Socket, 1x20", "Sullins PPTC201LFBN-RC", 1.3, _SOCKET, count=2),
    Line(CARRIER, "Socket, 1x6", "Sullins PPTC061LFBN-RC", 0.5, _SOCKET, count=2),
    Line(CARRIER, "Socket, 1x5", "Sullins PPTC051LFBN-RC", 0.5, _SOCKET, _QUADS),
    Line(CARRIER, "Socket, 1x4", "Sullins PPTC041LFBN-RC", 0.5, _SOCKET, _ENTRY),
    Line(CARRIER, "Pin header, 1x40, right-angle", "Sullins PRPC040SBAN-M71RC", 1,
         "Any, 2.54 mm pitch", ("J1", "J2"), count=1),
    Line(CARRIER, "Shunt, for JP1", "Sullins SPC02SYAN", 0.1, "Any, 2.54 mm pitch", count=1),
    Line(WIRED, "Breadboard, 400 points, self-adhesive", "Adafruit 64", 5,
         "Any with four rails, up to 83 x 55 mm", count=1),
    Line(WIRED, "Jumper wires, male to female, 200 mm, 40", "Dupont wire 20 cm male female", 4,
         "Up to 300 mm", count=1),
    *(Line(WIRED, f"Jumper wires, male to female, 200 mm, {colour}, 10",
           f"Dupont wire 20 cm male female {colour}", 2, f"All {colour}", count=1)
      for colour in ("red", "black")),
    Line(WIRED, "Jumper wires, male to male, 200 mm, 40", "Dupont wire 20 cm male male", 4,
         "Ten colours", count=1),
    Line(CASE, "Filament, about 250 g", "PLA", 6, "PETG", count=1),
    Line(CASE, f"Screw, M3 x {layout.BOLT_LENGTH}, countersunk", "ISO 7046", 0.2,
         "ISO 10642 (hex socket); 30 to 35 mm", count=len(layout.BOLTS)),
    Line(CASE, "Nut, M3", "ISO 4032", 0.05, "Nyloc", count=len(layout.BOLTS)),
    Line(CASE, f"Screw, M3 x {layout.SCREW_LENGTH}, countersunk", "ISO 7046", 0.1,
         "ISO 10642 (hex socket); 10 to 16 mm", count=len(layout.SCREWS)),
    Line(CASE, "Rubber foot, self-adhesive", "3M SJ5302", 0.15, "Any", count=4),
    Line(CASE, "Sticker paper, for the key labels", "generic", 0.5, "Paper and tape", count=1),
    Line(CASE, "Tinted film, optional", "lighting gel, in the displays' colour", 2,
         "Any film up to 0.3 mm thick; smoke grey suits every colour", count=1),
    Line(BOMB, f"Keyed header, 2 pins, right-angle{_POWER}", "JST S2B-XH-A", 0.2,
         "Any XH copy, 2.5 mm pitch", ("J3",)),
    Line(BOMB, f"Lead with a 2-pin XH plug{_POWER}", "JST XH 2 pin pigtail", 0.5,
         "Any; its colours may be either way round", count=1),
    Line(BOMB, f"Fuse holder, 5 x 20 mm, for a PCB{_POWER}", "Stelvio Kontek PTF78", 0.5,
         "Any with two pins 22.6 mm apart", ("F1",)),
    Line(BOMB, f"Fuse, 1 A, fast, 5 x 20 mm, and a spare{_POWER}", "Littelfuse 0217001.MXP", 0.4,
         "Any marked F1A; not T1A", count=2),
    Line(BOMB, f"Schottky diode, 3 A{_POWER}", "1N5822", 0.4, "1N5821, SB340", ("D3",)),
    Line(BOMB, f"P-channel MOSFET, TO-220{_POWER}", "Vishay SUP53P06-20-E3", 2.5,
         "Any rated at a gate drive of 4.5 V, legs G D S; not an IRF9540", ("Q2",)),
    Line(BOMB, f"PNP transistor, TO-92{_POWER}", "onsemi 2N3906", 0.2,
         "Not a BC557, whose legs are reversed", ("Q3",)),
    Line(BOMB, f"Voltage reference, 1%, TO-92{_POWER}", "TI TL431ACLP", 0.4,
         "Any TL431A or B; not a TL432 or TLV431", ("U3",)),
    Line(BOMB, f"Resistor, 12k, 1%{_POWER}", "Yageo MFR-25FBF52-12K", 0.1, "1% only", ("R6",)),
    Line(BOMB, f"Resistor, 10k, 1%{_POWER}", "Yageo MFR-25FBF52-10K", 0.1, "1% only", ("R7",)),
    Line(BOMB, f"Resistor, 330 ohm, 1/4 W{_POWER}", "Yageo CFR-25JB-52-330R", 0.1, "Any", ("R8",)),
    Line(BOMB, f"Resistor, 1k, 1/4 W{_POWER}", "Yageo CFR-25JB-52-1K", 0.1, "Any", ("R9",)),
    Line(BOMB, f"Resistor, 100k, 1/4 W{_POWER}", "Yageo CFR-25JB-52-100K", 0.1, "Any", ("R10",)),
    Line(BOMB, f"Capacitor, 1 uF, 50 V, ceramic{_POWER}", "TDK FG28X7R1H105KRT06", 0.3,
         "25 V or more, legs 5 mm apart", ("C2",)),
    Line(BOMB, f"Schottky diode, 1 A{_POWER}", "1N5817", 0.3, "1N5818, 1N5819", ("D1",)),
    Line(BOMB, "N-channel MOSFET: ktane-hw", "onsemi 2N7000", 0.4,
         "Not a BS170, whose legs are reversed", ("Q1",)),
    Line(BOMB, "Schottky diode, small signal: ktane-hw", "Vishay BAT85S", 0.3,
         "BAT41, BAT46; not a power Schottky, which leaks", ("D2",)),
    Line(BOMB, "Resistor, 10k, 1/4 W: ktane-hw", "Yageo CFR-25JB-52-10K", 0.1,
         "4.7k to 22k", ("R4", "R5")),
    Line(BOMB, "PiCowbell CAN Bus: ktane-hw", "Adafruit 5728", 13,
         "Not the 5 V MCP2515 module with a TJA1050", count=1),
    Line(BOMB, "Jumper wires, female to female, 150 mm, 20", "Adafruit 1950", 2, "Any", count=1),
    Line(BOMB, "Patch lead, RJ45, up to 1 m: ktane-hw", "generic", 2, "Copper, 8 wires", count=1),
)
# fmt: on


def cost(build: str, *groups: str) -> float:
    return sum(line.each * line.quantity(build) for line in LINES if line.group in groups)


def rows() -> list[list[str]]:
    quantities = [f"quantity_{build}" for build in BUILDS]
    return [["for", "part", "number", "refs", *quantities, "usd_each", "substitutes"]] + [
        [
            *(line.group, line.what, line.number, " ".join(line.refs)),
            *(str(line.quantity(build)) for build in BUILDS),
            *(f"{line.each:.2f}", line.substitutes),
        ]
        for line in LINES
    ]


def generate() -> None:
    with CSV.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows())
