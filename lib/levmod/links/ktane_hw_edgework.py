"""The edgework as the controller's plug-in spells it: four figures, then perhaps the shorthand."""

from levmod.core.edgework import MAX_COUNT, Edgework
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import ROW
from levmod.core.shorthand import read_edgework
from levmod.core.text import DIGITS, LETTERS, made_of, read_number

_LONGEST_SERIAL = 32


class Figures(Edgework):
    """All that the answer depends on, for a casing that the shorthand cannot describe."""

    def __init__(self, serial: str, batteries: int, port_types: int, indicators: int) -> None:
        super().__init__(serial, batteries, None, [("", False)] * indicators, [])
        self._port_types = port_types

    def port_types(self) -> int:
        return self._port_types

    def screens(self) -> list[tuple[str, str]]:
        serial = self.serial
        return [("SN", serial[at : at + ROW]) for at in range(0, len(serial), ROW)] + [
            ("BATT", str(self.batteries)),
            ("INDICATR", str(len(self.indicators))),
            ("PORTTYPE", str(self._port_types)),
        ]

    def __str__(self) -> str:
        return "%s: %d batteries, %d port types, %d indicators" % _figures(self)


def _figures(edgework: Edgework) -> tuple[str, int, int, int]:
    return edgework.serial, edgework.batteries, edgework.port_types(), len(edgework.indicators)


def read_bombs_edgework(text: str) -> Edgework:
    words = text.split(" ", 4)
    if len(words) < 4 or len(words[0]) > _LONGEST_SERIAL or not made_of(words[0], LETTERS + DIGITS):
        raise Problem("%s does not start with a serial number and three counts" % quote(text))
    batteries, port_types, indicators = [read_number(word, 0, MAX_COUNT) for word in words[1:4]]
    figures = Figures(words[0], batteries, port_types, indicators)
    try:
        whole = read_edgework("".join(words[4:]))
    except Problem:
        return figures
    return whole if _figures(whole) == _figures(figures) else figures
