"""Reads the kinds of value that settings have. Each raises Problem for text that is not one."""

from levmod.core.games import CHOICES
from levmod.core.games.levenshtein import read_game_word
from levmod.core.problem import Problem, quote
from levmod.core.text import DIGITS, capitals, made_of, read_choice, read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.core.puzzle import Game, Mix

_LAST_GPIO = 29  # That every RP2040 and RP2350 has.


def number(lowest: int, highest: int) -> "Callable[[str], int]":
    return lambda text: read_number(text, lowest, highest)


def choice(*choices: str) -> "Callable[[str], str]":
    return lambda text: read_choice(text, choices)


def game(text: str) -> "Game | Mix":
    names = tuple([game.name for game in CHOICES])
    return CHOICES[names.index(read_choice(text, names))]


def words(text: str) -> list[str]:
    return [read_game_word(word) for word in _items(text, 2, "two words")]


def path(text: str) -> str:
    """From the drive's root. As on FAT, either slash will do, and last dots are dropped."""
    steps: list[str] = []
    for step in text.replace("\\", "/").split("/"):
        if step == "..":
            if not steps:
                raise Problem("%s is outside the drive" % quote(text))
            steps.pop()
        elif step.rstrip(". "):
            steps.append(step.rstrip(". "))
    return "/".join(steps)


def pin(text: str) -> int:
    digits = capitals(text).replace("GPIO", "GP")
    digits = digits[2:] if digits.startswith("GP") else digits
    if not (made_of(digits, DIGITS) and len(digits) <= 2 and int(digits) <= _LAST_GPIO):
        raise Problem("%s is not a pin from GP0 to GP%d" % (quote(text), _LAST_GPIO))
    return int(digits)


def four_pins(text: str) -> tuple[int, ...]:
    return tuple([pin(name) for name in _items(text, 4, "four pins")])


def digit_order(text: str) -> str:
    order = "".join(capitals(text).replace(",", " ").split())
    if "".join(sorted(order)) != "ABCD":
        raise Problem("%s must have each of A, B, C and D once" % quote(text))
    return order


def segment_order(text: str) -> str:
    bits = [str(read_number(word, 0, 15)) for word in text.replace(",", " ").split()]
    for bit in bits:
        if bits.count(bit) > 1:
            raise Problem("%s is there more than once" % quote(bit))
    if len(bits) != 15:
        raise Problem("%s must be 15 numbers, not %d" % (quote(text), len(bits)))
    return " ".join(bits)


def _items(text: str, count: int, meaning: str) -> list[str]:
    items = text.replace(",", " ").split()
    if len(items) != count:
        raise Problem("%s must be %s" % (quote(text), meaning))
    return items
