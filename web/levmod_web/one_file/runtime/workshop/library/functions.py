"""contextlib, functools and operator."""

from collections.abc import Callable, Generator


class closing:
    def __init__(self, steps: Generator[object, None, None]) -> None:
        self._steps = steps

    def __enter__(self) -> object:
        return self._steps

    def __exit__(self, *error: object) -> None:
        self._steps.close()


def cache(function: Callable[..., object]) -> Callable[..., object]:
    known: dict[object, object] = {}

    def cached(*arguments: object) -> object:
        result = known.get(arguments)
        return known.setdefault(arguments, function(*arguments)) if result is None else result

    return cached


def mul(first: int, second: int) -> int:
    return first * second


def or_(first: int, second: int) -> int:
    return first | second
