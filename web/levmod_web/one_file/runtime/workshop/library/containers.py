"""collections."""

from ucollections import OrderedDict, deque, namedtuple

__all__ = ["OrderedDict", "deque", "namedtuple"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


class Counter:
    """It keeps its keys in the order in which they came."""

    def __init__(self, items: "Iterable[Any]" = ()) -> None:
        self._counts: dict[Any, int] = {}
        self._order: list[Any] = []
        self.get, self.values = self._counts.get, self._counts.values
        self.update(items)

    def update(self, items: "Iterable[Any]") -> None:
        for item in items:
            self[item] = self.get(item, 0) + 1

    def __getitem__(self, key: object) -> int:
        return self.get(key, 0)

    def __setitem__(self, key: object, count: int) -> None:
        if key not in self._counts:
            self._order.append(key)
        self._counts[key] = count

    def __len__(self) -> int:
        return len(self._order)

    def items(self) -> "Iterator[tuple[Any, int]]":
        return ((key, self._counts[key]) for key in self._order)
