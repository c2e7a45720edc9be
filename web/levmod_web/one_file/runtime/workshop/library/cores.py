"""levmod_tools.games.verbal.cores, for a worker, which is one core."""

from collections.abc import Callable, Iterable, Iterator


def on_every_core(work: Callable[[object], object], jobs: Iterable[object]) -> Iterator[object]:
    return (work(job) for job in jobs)
