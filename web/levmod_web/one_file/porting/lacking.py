"""As much of CPython's library and built-ins as the ported modules use. It runs on MicroPython.

A dict there forgets its order and a sort is not stable, and either would change a debrief.
"""

import itertools
import math as _math
import random
from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

chain, count, islice = itertools.chain, itertools.count, itertools.islice


def dict_(*sources: "Any", **named: object) -> "Any":
    made: Any = OrderedDict()
    for source in sources:
        made.update(source)
    made.update(named)
    return made


def fromkeys(keys: "Iterable[object]", value: object = None) -> "Any":
    return dict_([(key, value) for key in keys])


def sorted_(items: "Iterable[Any]", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    sign = -1 if reverse else 1
    ranked = [(key(item) if key else item, sign * at, item) for at, item in enumerate(items)]
    return [rank[2] for rank in sorted(ranked, reverse=reverse)]


def zip_(*columns: "Iterable[object]", strict: bool = False) -> "Any":
    return zip(*columns)


def joined(kind: type, *runs: "Iterable[object]") -> "Any":
    return kind([item for run in runs for item in run])


def both(first: "Any", second: "Any") -> "Any":
    """MicroPython's & makes a set of two frozensets."""
    return frozenset(first & second) if isinstance(first, frozenset) else first & second


def narrowed(first: "Any", second: "Any") -> "Any":
    if isinstance(first, frozenset):
        return both(first, second)
    first &= second
    return first


def stepped(whole: "Any", start: int | None, stop: int | None, step: int) -> "Any":
    items = list(whole)[start:stop:step]
    return "".join(items) if isinstance(whole, str) else type(whole)(items)


def formatted(value: object, conversion: str, spec: str) -> str:
    return ("{" + conversion + (spec and ":" + spec) + "}").format(value)


class Methods:
    """Each stands for the method of that name, on whatever it is called."""

    @staticmethod
    def decode(data: bytes, errors: str = "strict") -> str:
        return str(data, "utf-8")

    @staticmethod
    def ljust(text: str, width: int) -> str:
        return text + " " * (width - len(text))

    @staticmethod
    def rjust(text: str, width: int) -> str:
        return " " * (width - len(text)) + text

    @staticmethod
    def removeprefix(text: str, prefix: str) -> str:
        return text[len(prefix) :] if text.startswith(prefix) else text

    @staticmethod
    def translate(text: str, table: dict[int, str]) -> str:
        return "".join([table.get(ord(character), character) for character in text])

    @staticmethod
    def sort(items: "list[Any]", key: "Any" = None, reverse: bool = False) -> None:
        items[:] = sorted_(items, key, reverse)

    @staticmethod
    def union(first: "Any", *others: "Iterable[object]") -> "Any":
        return joined(type(first), first, *others)


class NamedTuple:
    """untyped.py gives each subclass its constructor and its fields."""

    __match_args__: "Any"

    def __iter__(self) -> "Iterator[Any]":
        return iter([getattr(self, name) for name in self.__match_args__])

    def __getitem__(self, index: int) -> object:
        return tuple(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NamedTuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def _replace(self, **changes: object) -> "NamedTuple":
        return type(self)(*[changes.get(name, getattr(self, name)) for name in self.__match_args__])


class Filling:
    """The base of a dict that has a __missing__, whose constructor need not call this one."""

    __missing__: "Any"
    _found: "Any" = None

    def __getitem__(self, key: object) -> "Any":
        return self._found[key] if key in (self._found or ()) else self.__missing__(key)

    def __setitem__(self, key: object, value: object) -> None:
        self._found = self._found or {}
        self._found[key] = value


class Counter:
    def __init__(self, items: "Iterable[object]" = ()) -> None:
        self._counts = dict_()
        self.items = self._counts.items
        for item in items:
            self[item] += 1

    def __getitem__(self, item: object) -> "Any":
        return self._counts.get(item, 0)

    def __setitem__(self, item: object, number: int) -> None:
        self._counts[item] = number

    def subtract(self, items: "Iterable[object]") -> None:
        for item in items:
            self[item] -= 1


class deque:
    def __init__(self, items: "Iterable[object]" = (), maxlen: int | None = None) -> None:
        self._items = list(items)
        self._most = maxlen

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> "Iterator[object]":
        return iter(self._items)

    def __getitem__(self, index: int) -> object:
        return self._items[index]

    def append(self, item: object) -> None:
        if len(self._items) == self._most:
            self.popleft()
        self._items.append(item)

    def popleft(self) -> object:
        return self._items.pop(0)

    def clear(self) -> None:
        self._items.clear()


class suppress:
    def __init__(self, *kinds: type) -> None:
        self._kinds = kinds

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        return isinstance(error, self._kinds)


class Random:
    """Every one shares the interpreter's generator."""

    uniform = staticmethod(random.uniform)
    random = staticmethod(random.random)

    def randbytes(self, size: int) -> bytes:
        return bytes([random.getrandbits(8) for _ in range(size)])


class shlex:
    @staticmethod
    def split(text: str) -> list[str]:
        """Only double quotes and backslashes, which are all that the link writes."""
        words, word, quoted = [], "", False
        characters = iter(text + " ")
        for character in characters:
            if character == '"':
                quoted = not quoted
            elif quoted or character != " ":
                word += next(characters) if character == "\\" else character
            elif word:
                words.append(word)
                word = ""
        return words


def lru_cache(maxsize: int | None) -> "Callable[[Any], Any]":
    return lambda function: function


class math:
    cos, sin, tan, radians, tau = _math.cos, _math.sin, _math.tan, _math.radians, 2 * _math.pi

    @staticmethod
    def dist(start: tuple[float, float], end: tuple[float, float]) -> float:
        return _math.sqrt((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2)


def pairwise(items: "list[object]") -> "Any":
    return zip(items, items[1:])


def mul(first: int, second: int) -> int:
    return first * second


def product(*pools: "Iterable[object]") -> "list[tuple[object, ...]]":
    cases: list[tuple[object, ...]] = [()]
    for pool in pools:
        endings = [(item,) for item in pool]
        cases = [case + ending for case in cases for ending in endings]
    return cases


def combinations(items: "list[object]", size: int) -> "list[tuple[object, ...]]":
    if not size:
        return [()]
    return [
        (first,) + rest
        for at, first in enumerate(items)
        for rest in combinations(items[at + 1 :], size - 1)
    ]
