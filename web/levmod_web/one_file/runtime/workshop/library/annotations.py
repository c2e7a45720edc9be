"""typing and collections.abc. MicroPython skips annotations, so the names need only exist."""


def TypeVar(name: str) -> None:
    pass


def __getattr__(name: str) -> None:
    pass
