"""random, with the same stream as a desktop's."""

from collections.abc import Iterator

from levmod_web.one_file.runtime.workshop.library.browser import ask


class Random:
    def __init__(self, seed: int) -> None:
        self.random = _stream(ask("newTwister", seed)).__next__


def _stream(twister: int) -> Iterator[float]:
    while True:
        halves = iter(ask("twist", twister))
        for high, low in zip(halves, halves):
            yield (high * 67108864.0 + low) / 9007199254740992.0
