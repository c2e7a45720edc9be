"""The questions of a rule seed about the casing, in words."""

from levmod.core.edgework import Edgework
from levmod.core.games.questions import (
    BATTERIES,
    INDICATORS,
    LAST_DIGIT,
    ODD,
    PORT_TYPES,
    VOWELS,
    count,
    holds,
)

NAMES = ("batteries", "indicators", "port types", "last digit", "vowels")


def wording(question: tuple[int, int]) -> str:
    figure, least = question
    if figure == VOWELS:
        return "Does the serial number hold a vowel?"
    if figure == LAST_DIGIT:
        size = "odd" if least == ODD else f"{least} or more"
        return f"Is the serial number's last digit {size}?"
    if least == ODD:
        return f"Is the number of {NAMES[figure]} odd?"
    return f"Are there {least} or more {NAMES[figure]}?"


def reply(question: tuple[int, int], edgework: Edgework) -> str:
    """The question, then its answer and the reason."""
    figure = question[0]
    reason = edgework.serial if figure in (LAST_DIGIT, VOWELS) else count(figure, edgework)
    return f"{wording(question)} {'Yes' if holds(question, edgework) else 'No'} ({reason})."


def miscounts(edgework: Edgework) -> list[tuple[str, str, int, int]]:
    """The usual ones: a name, what was done, the figure and what it then seemed to be."""
    ports = sum(len(plate) for plate in edgework.plates)
    lit = sum(lit for _, lit in edgework.indicators)
    found = [
        ("ports", "counted ports instead of port types", PORT_TYPES, ports),
        ("lit", "counted only lit indicators", INDICATORS, lit),
    ]
    if edgework.holders:
        cause = "counted holders instead of batteries"
        found.insert(0, ("holders", cause, BATTERIES, edgework.holders))
    return found
