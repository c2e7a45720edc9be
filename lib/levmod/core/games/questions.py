"""What a rule seed's manual can ask about the casing.

It keeps to the serial number and three counts, since a ktane-hw bomb may tell no more.
"""

from levmod.core.edgework import Edgework
from levmod.core.text import DIGITS

BATTERIES, INDICATORS, PORT_TYPES, LAST_DIGIT, VOWELS = range(5)
ODD = 0

# Whether a figure is ODD, or else at least this much. About half of all casings say yes to each.
OF_WIDGETS = (
    (BATTERIES, ODD),
    (BATTERIES, 3),
    (INDICATORS, ODD),
    (INDICATORS, 2),
    (PORT_TYPES, ODD),
    (PORT_TYPES, 3),
)
OF_SERIAL = ((LAST_DIGIT, ODD), (LAST_DIGIT, 5), (VOWELS, 1))


def count(figure: int, edgework: Edgework) -> int:
    if figure == BATTERIES:
        return edgework.batteries
    if figure == INDICATORS:
        return len(edgework.indicators)
    if figure == PORT_TYPES:
        return edgework.port_types()
    if figure == LAST_DIGIT:
        return int("".join([c for c in edgework.serial if c in DIGITS])[-1:] or "0")
    return sum([edgework.serial.count(vowel) for vowel in "AEIOU"])


def holds(question: tuple[int, int], edgework: Edgework) -> bool:
    figure, least = question
    number = count(figure, edgework)
    return number % 2 == 1 if least == ODD else number >= least
