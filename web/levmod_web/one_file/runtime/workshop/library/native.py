"""levmod_tools.native, with the browser's help."""

from collections.abc import Iterable, Mapping
from typing import Any

from levmod_web.one_file.runtime.workshop.library.browser import ask

_FEW = 40  # Items that are sorted sooner than they are sent.
_BLANKS = " \t\n\r\x0b\x0c\x1c\x1d\x1e\x1f"


def gcd(first: int, second: int) -> int:
    while second:
        first, second = second, first % second
    return abs(first)


def stably_sorted(items: Iterable[Any], key: Any) -> list[Any]:
    listed = list(items)
    keys = [key(item) for item in listed]
    if len(keys) > _FEW:
        return [listed[at] for at in ask("order", keys)]
    return [listed[at] for _, at in sorted(zip(keys, range(len(keys))))]


def unique(items: Iterable[Any]) -> list[Any]:
    found = []
    for item in items:
        if item not in found:
            found.append(item)
    return found


def bit_count(number: int) -> int:
    return bin(number).count("1")


def bit_length(number: int) -> int:
    return len(bin(number)) - 2 if number else 0


def is_ascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def upper(text: str) -> str:
    return text.upper() if is_ascii(text) else str(ask("upper", text))


casefold = upper  # What it gives is only ever compared.


def translated(text: str, table: Mapping[int, str]) -> str:
    return "".join([table.get(ord(character), character) for character in text])


def stripped(text: str, characters: str = "") -> str:
    """MicroPython's strip() takes bytes off, and so can cut a letter in half."""
    if is_ascii(text):
        return text.strip(characters or _BLANKS)
    return str(ask("strip", text, characters))


def lines_of(text: str, keep_ends: bool = False) -> list[str]:
    return list(ask("splitLines", text, keep_ends))


def is_alpha(text: str) -> bool:
    return text.isalpha() if is_ascii(text) else bool(ask("isAlpha", text))


def is_alnum(text: str) -> bool:
    return bool(text) and all(each.isdigit() or is_alpha(each) for each in text)


def is_upper(text: str) -> bool:
    return text.isupper() if is_ascii(text) else bool(ask("isUpper", text))


def is_lower(text: str) -> bool:
    return text.islower() if is_ascii(text) else bool(ask("isLower", text))


def is_title(text: str) -> bool:
    return bool(ask("isTitle", text))


def normalize(form: str, text: str) -> str:
    return text if is_ascii(text) else str(ask("normalize", form, text))


def is_latin_letter(letter: str) -> bool:
    return is_ascii(letter) or bool(ask("isLatin", letter))


def is_mark(character: str) -> bool:
    return bool(ask("isMark", character))


def is_shifted(character: str) -> bool:
    """Never, because a deck's text has been through NFKC by then."""
    return False
