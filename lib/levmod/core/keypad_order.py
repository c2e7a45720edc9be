"""Works out how a keypad is wired from the two pins that each of its keys joined."""

from levmod.core.keys import KEYS


def _shared_pin(pairs: list[tuple[int, int] | None]) -> int | None:
    """The pin that at least three of a row's or a column's four keys have in common."""
    pins = [pin for pair in pairs if pair for pin in pair]
    for pin in pins:
        if pins.count(pin) >= 3 and len(set(pins)) > 3:
            return pin
    return None


def diagnose(
    pairs: list[tuple[int, int] | None], numbers: tuple[int, ...]
) -> tuple[list[str], tuple[int, ...]]:
    """What is wrong, or else the order of these pins: rows, then columns. `pairs` follows KEYS.

    One key left out makes the rest look like another order, so a test with a slip gives none.
    """
    found = [_shared_pin(pairs[first : first + 4]) for first in range(0, 16, 4)]
    found += [_shared_pin([pairs[i] for i in range(first, 16, 4)]) for first in range(4)]
    unused = ["GP%d" % pin for pin in numbers if not any(p and pin in p for p in pairs)]
    wrong = []
    for index, pair in enumerate(pairs):
        expected = [pin for pin in (found[index // 4], found[4 + index % 4]) if pin is not None]
        if not pair or any(pin not in pair for pin in expected):
            wrong.append(KEYS[index])
    faults = []
    if wrong:
        faults.append("dead, or pressed out of turn: " + " ".join(wrong))
    if unused:
        faults.append("no key reached " + " ".join(unused) + "; check the keypad's wire there")
    order = tuple([pin for pin in found if pin is not None])
    if len(set(order)) != len(found) and not faults:
        faults.append("the keys fit no 4 x 4 matrix; press them in the order asked")
    return faults, () if faults else order
