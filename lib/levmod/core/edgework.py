"""What is on the bomb's casing: batteries, indicators, port plates and the serial number."""

from levmod.core.dice import Dice
from levmod.core.text import DIGITS

INDICATORS = ("SND", "CLR", "CAR", "IND", "FRQ", "SIG", "NSA", "MSA", "TRN", "BOB", "FRK")
PLATE_KINDS = (("Parallel", "Serial"), ("DVI", "PS2", "RJ45", "RCA"))
MODDED_PORTS = ("USB", "HDMI", "VGA", "AC", "PCMCIA", "ComponentVideo", "CompositeVideo")
PORTS = PLATE_KINDS[0] + PLATE_KINDS[1] + MODDED_PORTS
MAX_COUNT = 999  # Of any one kind of widget.

_SERIAL_LETTERS = "ABCDEFGHIJKLMNPQRSTUVWXZ"  # The game never prints O or Y.
_WIDGETS = 5
# With this one, each of the first twelve cards adjusts a distance in a way of its own, and the
# seventh has L and D in its serial number.
_CARD_STREAM = 1686
_SHORT_NAMES = {"ComponentVideo": "COMPONNT", "CompositeVideo": "COMPOSIT"}


class Edgework:
    """`holders` is None when nobody said. An indicator is (label, lit)."""

    def __init__(
        self,
        serial: str,
        batteries: int,
        holders: int | None,
        indicators: list[tuple[str, bool]],
        plates: list[list[str]],
    ) -> None:
        self.serial = serial
        self.batteries = batteries
        self.holders = holders
        self.indicators = indicators
        self.plates = plates

    def port_types(self) -> int:
        return len({port for plate in self.plates for port in plate})

    def screens(self) -> list[tuple[str, str]]:
        """Every piece as a label over a value."""
        screens = [("SN", self.serial), ("BATT", str(self.batteries))]
        if self.holders is not None:
            screens.append(("HOLDERS", str(self.holders)))
        for label, lit in self.indicators:
            screens.append(("LIT" if lit else "UNLIT", label))
        for plate in self.plates:
            if not plate:
                screens.append(("PLATE", "EMPTY"))
            for port in plate:
                screens.append(("PORT", _SHORT_NAMES.get(port, port.upper())))
        return screens

    def __str__(self) -> str:
        """The players' shorthand, which shorthand.read_edgework() reads back."""
        sections = (
            "%dB" % self.batteries + ("" if self.holders is None else " %dH" % self.holders),
            " ".join([("*" if lit else "") + label for label, lit in self.indicators]),
            " ".join(["[%s]" % (", ".join(plate) or "Empty") for plate in self.plates]),
            self.serial,
        )
        return " // ".join([section for section in sections if section])


def random_edgework(dice: Dice) -> Edgework:
    """Edgework with the video game's own odds."""
    either = _SERIAL_LETTERS + DIGITS
    pattern = (either, either, DIGITS, _SERIAL_LETTERS, _SERIAL_LETTERS, DIGITS)
    serial = "".join([dice.letter(choices) for choices in pattern])
    batteries = holders = 0
    unused = list(INDICATORS)
    indicators = []
    plates = []
    for _ in range(_WIDGETS):
        widget = dice.below(3)
        if widget == 0:
            holders += 1
            batteries += 1 + dice.below(2)
        elif widget == 1:
            label = unused.pop(dice.below(len(unused)))
            indicators.append((label, dice.below(5) < 3))
        else:
            kind = PLATE_KINDS[dice.below(2)]
            plates.append([port for port in kind if dice.below(2)])
    return Edgework(serial, batteries, holders, indicators, plates)


def card_edgework(number: int) -> Edgework:
    """People print the cards, so a number must keep its edgework for good."""
    return random_edgework(Dice(number, _CARD_STREAM))
