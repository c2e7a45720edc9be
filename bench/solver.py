"""Times the verbal arithmetic solver against CP-SAT, and `levmod deck`. Exits with 1 on a miss.

Run as `python bench/solver.py`, or name some of the parts: additions, products, addends, deck.
The solvers' times are process CPU time, so other programs count for little. The deck is timed by
the clock, and needs two idle cores.
"""

import hashlib
import os
import platform
import random
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from itertools import pairwise
from operator import truediv
from pathlib import Path
from statistics import median

import cpsat_products
from cpsat import all_solutions

from levmod.core.games.verbal import LONGEST
from levmod.core.puzzle import GRADES
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.general.search import each_solution
from levmod_tools.games.verbal.reading import read_puzzle
from levmod_tools.games.verbal.solver import solve

ADDITION_GOALS = (20, 5)  # The median and the worst speed-up on CP-SAT.
PRODUCT_GOALS = (6, 2)  # The same, on the fastest tuned model of each puzzle.
UNTUNED_GOALS = (5, 1)  # And on the fastest model with default parameters.
RUNS = 3
ADDENDS = (2, 20, 200, 2000)
SUMS_PER_SIZE = 101
FACTOR_LENGTHS = ((2, 2), (3, 1), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4), (5, 3), (5, 5))
PRODUCTS_PER_SHAPE = 11
DECK_WORDS = 200
DECK_SECONDS = 15
# Of the deck that levmod 0.1.0 writes for the same words.
DECK_SHA256 = "83b567177d6ee976b254e052e3893fe9ef0fbe0c30b6d519f324faa67b0801ad"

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


def meets(label: str, speed_ups: list[float], puzzles: list[str], goals: tuple[int, int]) -> bool:
    middle, (worst, puzzle) = median(speed_ups), min(zip(speed_ups, puzzles, strict=True))
    print(
        f"  {label:20} median {middle:.1f}x (wanted: {goals[0]}x),"
        f" worst {worst:.1f}x (wanted: {goals[1]}x) on {puzzle}"
    )
    return middle >= goals[0] and worst >= goals[1]


def on_additions() -> bool:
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
    speed_ups, our_times, their_times, puzzles = zip(*rows, strict=True)
    print(f"All solutions of {len(rows):,} deck puzzles, from text")
    for name, times in (("levmod", our_times), ("CP-SAT, one worker", their_times)):
        print(f"  {name:20} median {median(times):6.3f} ms, slowest {max(times):6.2f} ms")
    return meets("speed-up per puzzle", list(speed_ups), list(puzzles), ADDITION_GOALS)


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
    met = meets("speed-up on the best", on_best, puzzles, UNTUNED_GOALS)
    return meets("on the best, tuned", on_tuned, puzzles, PRODUCT_GOALS) and met


def random_sum(addends: int, rng: random.Random) -> str:
    """A true sum of six-digit numbers that uses all ten digits, in letters."""
    while True:
        numbers = [rng.randrange(10**5, 10**6) for _ in range(addends)]
        text = " + ".join(map(str, numbers)) + f" = {sum(numbers)}"
        if set(text) >= set("0123456789"):
            return text.translate(_LETTERS)


def on_many_addends() -> bool:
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


def on_a_deck() -> bool:
    shipped = (files("levmod") / "core/games/levenshtein/words.txt").read_text().split()
    words = random.Random(0).sample([w for w in shipped if len(w) <= LONGEST], DECK_WORDS)
    command = [os.path.join(sysconfig.get_path("scripts"), "levmod"), "deck", "words.txt"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(words))
        start, cpu_start = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - cpu_start
        is_same = hashlib.sha256(Path(folder, "deck.txt").read_bytes()).hexdigest() == DECK_SHA256
    print(f"levmod deck on {DECK_WORDS} words, on {os.cpu_count()} cores")
    print(f"  {seconds:.1f} s (wanted: at most {DECK_SECONDS} s), and {cpu:.1f} s of CPU time")
    print("  the same deck as ever" if is_same else "  ANOTHER DECK")
    return is_same and seconds <= DECK_SECONDS


PARTS = {
    "additions": on_additions,
    "products": on_products,
    "addends": on_many_addends,
    "deck": on_a_deck,
}

if __name__ == "__main__":
    print(
        f"Process CPU time, best of {RUNS}; Python {platform.python_version()},"
        f" OR-Tools {version('ortools')}, {platform.machine()}"
    )
    met = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    raise SystemExit(0 if all(met) else "a target was missed")
