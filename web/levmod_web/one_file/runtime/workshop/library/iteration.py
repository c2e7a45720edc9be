"""itertools."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any


class chain:
    @staticmethod
    def from_iterable(runs: Iterable[Iterable[Any]]) -> Iterator[Any]:
        for run in runs:
            yield from run


def islice(items: Iterable[Any], count: int) -> Iterator[Any]:
    return (item for _, item in zip(range(count), items))


def pairwise(items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    listed = list(items)
    return zip(listed, listed[1:])


def zip_longest(*runs: Iterable[Any], fillvalue: object = None) -> Iterator[tuple[Any, ...]]:
    lists = [list(run) for run in runs]
    for at in range(max(map(len, lists), default=0)):
        yield tuple([each[at] if at < len(each) else fillvalue for each in lists])


def groupby(items: Iterable[Any], key: Callable[[Any], object]) -> list[tuple[object, list[Any]]]:
    groups: list[tuple[object, list[Any]]] = []
    for item in items:
        if not groups or groups[-1][0] != key(item):
            groups.append((key(item), []))
        groups[-1][1].append(item)
    return groups
