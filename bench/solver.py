"""Times the verbal arithmetic solver against CP-SAT on sums and products, and on long sums.

Run as `python bench/solver.py`. Times are process CPU time, so other programs count for little.
"""

import platform
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from itertools import pairwise
from operator import truediv
from statistics import median

import cpsat_products
from cpsat import all_solutions

from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.general.search import each_solution
from levmod_tools.games.verbal.notation.parser import read_puzzle
from levmod_tools.games.verbal.solver import solve

SPEED_UP_WANTED = 20
RUNS = 3
ADDENDS = (2, 20, 200, 2000)
SUMS_PER_SIZE = 101
PRODUCT_SPEED_UP_WANTED = 5
FACTOR_LENGTHS = ((2, 2), (3, 1), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4), (5, 3), (5, 5))
PRODUCTS_PER_SHAPE = 11

_LETTERS = str.maketrans("0123456789", "ABCDEFGHIJ")

Solver = Callable[[str], list[Solution]]


def ours(text: str) -> list[Solution]:
    puzzle = read_puzzle(text)
    if isinstance(puzzle, Equation):
        return solve(puzzle, sys.maxsize)
    return list(each_solution(puzzle, sys.maxsize))


def milliseconds(solver: Solver, puzzle: str) -> float:
    """The best of a few runs. No solver keeps anything of a puzzle from one run to the next."""
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        solver(puzzle)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def against_cp_sat() -> bool:
    rows = []
    for grade in GRADES:
        for line in (
            (files("levmod") / "core/games/verbal" / f"sums-{grade}.txt").read_text().splitlines()
        ):
            puzzle = "{} + {} = {}".format(*line.split())
            if ours(puzzle) != all_solutions(puzzle):
                raise SystemExit(f"the solvers disagree on {puzzle}")
            mine, theirs = milliseconds(ours, puzzle), milliseconds(all_solutions, puzzle)
            rows.append((theirs / mine, mine, theirs, puzzle))
    speed_ups, our_times, their_times, _ = zip(*rows, strict=True)
    print(f"All solutions of {len(rows):,} deck puzzles, from text")
    for name, times in (("levmod", our_times), ("CP-SAT, one worker", their_times)):
        print(f"  {name:20} median {median(times):6.3f} ms, slowest {max(times):6.2f} ms")
    print(
        f"  speed-up per puzzle  median {median(speed_ups):.0f}x (wanted: {SPEED_UP_WANTED}x),"
        f" worst {min(speed_ups):.1f}x on {min(rows)[-1]}"
    )
    return bool(median(speed_ups) >= SPEED_UP_WANTED)


def random_product(lengths: tuple[int, int], rng: random.Random) -> str:
    first, second = (rng.randrange(10 ** (length - 1), 10**length) for length in lengths)
    return f"{first} * {second} = {first * second}".translate(_LETTERS)


def time_rivals(puzzle: str, tuned: bool) -> list[float]:
    """The time of each CP-SAT model."""
    expected = sorted(sorted(solution.items()) for solution in ours(puzzle))
    times = []
    for model in cpsat_products.MODELS:
        rival = partial(cpsat_products.all_solutions, constrain=model, tuned=tuned)
        if sorted(sorted(solution.items()) for solution in rival(puzzle)) != expected:
            raise SystemExit(f"the solvers disagree on {puzzle}")
        times.append(milliseconds(rival, puzzle))
    return times


def on_products() -> bool:
    rng = random.Random(0)
    puzzles = [random_product(s, rng) for s in FACTOR_LENGTHS for _ in range(PRODUCTS_PER_SHAPE)]
    rows = []
    for puzzle in puzzles:
        usual, tuned = time_rivals(puzzle, tuned=False), time_rivals(puzzle, tuned=True)
        rows.append((milliseconds(ours, puzzle), *usual, min(usual), min(tuned)))
    columns = list(zip(*rows, strict=True))
    models = [*(model.__name__ for model in cpsat_products.MODELS), "best", "best, tuned"]
    print(f"All solutions of {len(rows)} random products, from text")
    for name, times in zip(["levmod", *(f"CP-SAT, {m}" for m in models)], columns, strict=True):
        print(f"  {name:20} median {median(times):6.2f} ms, slowest {max(times):6.1f} ms")
    on_best, on_tuned = (list(map(truediv, theirs, columns[0])) for theirs in columns[-2:])
    print(
        f"  speed-up on the best median {median(on_best):.1f}x"
        f" (wanted: {PRODUCT_SPEED_UP_WANTED}x), worst {min(on_best):.1f}x"
    )
    print(f"  on the best, tuned   median {median(on_tuned):.1f}x, worst {min(on_tuned):.1f}x")
    return bool(median(on_best) >= PRODUCT_SPEED_UP_WANTED)


def random_sum(addends: int, rng: random.Random) -> str:
    """A true sum of six-digit numbers that uses all ten digits, in letters."""
    while True:
        numbers = [rng.randrange(10**5, 10**6) for _ in range(addends)]
        text = " + ".join(map(str, numbers)) + f" = {sum(numbers)}"
        if set(text) >= set("0123456789"):
            return text.translate(_LETTERS)


def against_addends() -> bool:
    rng = random.Random(0)
    print(f"All solutions of {SUMS_PER_SIZE} random ten-letter sums of six-letter words, from text")
    times: list[list[float]] = [[] for _ in ADDENDS]
    for _ in range(SUMS_PER_SIZE):  # The sizes take turns, so a slow spell falls on all alike.
        for size, row in zip(ADDENDS, times, strict=True):
            row.append(milliseconds(ours, random_sum(size, rng)))
    growths = [median(more) / median(fewer) for fewer, more in pairwise(times)]
    notes = ["", *(f", {growth:.1f}x the row above (wanted: at most 10x)" for growth in growths)]
    for size, row, note in zip(ADDENDS, times, notes, strict=True):
        print(f"  {size:5} addends  slowest {max(row):6.2f} ms, median {median(row):5.2f} ms{note}")
    return max(growths) <= 10


if __name__ == "__main__":
    print(
        f"Process CPU time, best of {RUNS}; Python {platform.python_version()},"
        f" OR-Tools {version('ortools')}, {platform.machine()}"
    )
    met = [against_cp_sat(), on_products(), against_addends()]
    raise SystemExit(0 if all(met) else "a target was missed")
