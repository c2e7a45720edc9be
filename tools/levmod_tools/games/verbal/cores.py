"""Shares work among the computer's cores, and gives the results in order."""

import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from multiprocessing.pool import Pool
from typing import TypeVar

_MOST_WORKERS = 8  # One process cannot think up jobs for more.
_JOBS_AHEAD = 3  # For each worker, so that one slow job leaves none of them idle.

Job = TypeVar("Job")
Result = TypeVar("Result")


def on_every_core(
    work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Generator[Result, None, None]:
    """Takes only a few jobs ahead, so later ones can depend on results. Close it to stop early."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    with _start(workers) as pool:
        started = (pool.apply_async(work, [job]) for job in jobs)
        waiting = deque(islice(started, _JOBS_AHEAD * workers))
        while waiting:
            yield waiting.popleft().get()
            waiting.extend(islice(started, 1))


def _start(workers: int) -> Pool:
    """Ctrl-C reaches every process. The workers ignore it, and this one then ends them.

    They are spawned on every system, since Windows cannot fork, and a fork is unsafe beside the
    progress bar's thread.
    """
    # Except on Windows, they inherit this from their first moment.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return multiprocessing.get_context("spawn").Pool(workers, _prepare_worker)
    finally:
        signal.signal(signal.SIGINT, usual)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # At the usual rate, collecting garbage takes a twelfth of the time.
