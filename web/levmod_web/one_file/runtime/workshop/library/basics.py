"""Built-in functions, and the methods of str and int, as a desktop has them."""

import builtins
from collections import OrderedDict, namedtuple

from levmod_web.one_file.runtime.workshop.library.browser import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from typing import Any

__all__ = ["namedtuple"]

dict = OrderedDict


class Record:
    """A dataclass, or a NamedTuple with methods or defaults. The defaults stay in the class."""

    _fields: tuple[str, ...] = ()

    def __init__(self, *values: object, **named: object) -> None:
        for name, value in joined(zip(self._fields, values), named.items()):
            setattr(self, name, value)

    def __iter__(self) -> "Iterator[object]":
        return iter([getattr(self, name) for name in self._fields])

    def __eq__(self, other: "Any") -> bool:
        return type(other) is type(self) and list(other) == list(self)

    def _asdict(self) -> "Mapping[str, object]":
        return dict(zip(self._fields, self))

    def _replace(self, **named: object) -> "Record":
        return type(self)(*self, **named)


class Lookup:
    """A subclass of dict that has __missing__."""

    __missing__: "Callable[[object], object]"

    def __new__(cls, *arguments: object) -> "Lookup":
        made = super().__new__(cls)
        made._known = {}
        return made

    _known: "builtins.dict[object, object]"

    def __getitem__(self, key: object) -> object:
        return self._known[key] if key in self._known else self.__missing__(key)

    def __setitem__(self, key: object, value: object) -> None:
        self._known[key] = value


def joined(*runs: "Iterable[Any]") -> "list[Any]":
    return [item for run in runs for item in run]


def items(mapping: "Mapping[Any, Any]") -> "Iterable[Any]":
    return mapping.items()


def fromkeys(keys: "Iterable[Any]", value: object = None) -> "Mapping[Any, Any]":
    return dict([(key, value) for key in keys])


def backwards(sequence: "Any") -> "Any":
    turned = reversed(sequence)
    return "".join(turned) if isinstance(sequence, str) else type(sequence)(turned)


def next(iterator: "Iterator[Any]", *default: object) -> "Any":
    try:
        return builtins.next(iterator)
    except StopIteration as end:
        if default:
            return default[0]
        raise end


def sorted(values: "Iterable[Any]", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    """Stable. MicroPython's is not, and is slow on sorted input."""
    values = list(values)
    keys = values if key is None else [key(value) for value in values]
    if len(values) > _FEW:
        return [values[at] for at in ask("order", keys, reverse)]
    sign = -1 if reverse else 1
    order = builtins.sorted([(each, sign * at) for at, each in enumerate(keys)], reverse=reverse)
    return [values[sign * at] for _, at in order]


_FEW = 40


def bit_count(number: int) -> int:
    return bin(number).count("1")


def bit_length(number: int) -> int:
    return len(bin(number)) - 2 if number else 0


def isascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def upper(text: str) -> str:
    return text.upper() if isascii(text) else str(ask("upper", text))


def casefold(text: str) -> str:
    return upper(text)  # It is only ever compared with another.


def isalpha(text: str) -> bool:
    return text.isalpha() if isascii(text) else bool(ask("isAlpha", text))


def isalnum(text: str) -> bool:
    return bool(text) and all(c.isdigit() or isalpha(c) for c in text)


def isupper(text: str) -> bool:
    return text.isupper() if isascii(text) else bool(ask("isUpper", text))


def islower(text: str) -> bool:
    return text.islower() if isascii(text) else bool(ask("isLower", text))


def istitle(text: str) -> bool:
    return bool(ask("isTitle", text))


def strip(text: str, characters: str | None = None) -> str:
    """MicroPython's strips bytes, and so can cut a letter in half."""
    return (
        text.strip(characters or _BLANKS) if isascii(text) else str(ask("strip", text, characters))
    )


_BLANKS = " \t\n\r\x0b\x0c\x1c\x1d\x1e\x1f"


def splitlines(text: str, keepends: bool = False) -> list[str]:
    return list(ask("splitLines", text, keepends))


def removeprefix(text: str, prefix: str) -> str:
    return text[len(prefix) :] if text.startswith(prefix) else text


def translate(text: str, table: "Mapping[int, str]") -> str:
    return "".join([table.get(ord(character), character) for character in text])
