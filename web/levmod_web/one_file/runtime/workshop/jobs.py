"""Long work, done in steps, because this MicroPython collects garbage only between two calls."""

import time
from collections.abc import Callable, Generator
from typing import TypeAlias

# It yields news of its progress, and returns its result.
Steps: TypeAlias = "Generator[object, None, object]"

_STEP_S = 0.1


class Jobs:
    def __init__(self, *kinds: Callable[..., Steps]) -> None:
        self._kinds = {kind.__name__: kind for kind in kinds}

    def begin(self, name: str, *arguments: object) -> None:
        self._steps = self._kinds[name](*arguments)

    def advance(self) -> dict[str, object]:
        """Either {"news": ...} or, at the end, {"done": ...}."""
        until = time.time() + _STEP_S
        try:
            news = next(self._steps)
            while time.time() < until:
                news = next(self._steps)
        except StopIteration as end:
            return {"done": end.value}
        return {"news": news}
