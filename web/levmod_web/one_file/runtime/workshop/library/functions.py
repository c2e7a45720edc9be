"""functools and operator."""

from collections.abc import Callable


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
