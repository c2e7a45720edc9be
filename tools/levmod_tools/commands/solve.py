"""levmod solve: verbal arithmetic, for puzzle setters."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice

from levmod.core.problem import Problem, quote
from levmod_device.textfile import read_text
from levmod_tools.commands import flags
from levmod_tools.console import progress
from levmod_tools.games.verbal import solver
from levmod_tools.games.verbal.equation import Equation, Solution
from levmod_tools.games.verbal.explain import explain
from levmod_tools.games.verbal.general import search
from levmod_tools.games.verbal.general.cryptarithm import BASES, Cryptarithm
from levmod_tools.games.verbal.notation.pages import one_a_line, unnumbered
from levmod_tools.games.verbal.notation.tokens import in_plain_signs
from levmod_tools.games.verbal.reading import read_puzzle

LIMITS = range(1, 1_000_000 + 1)
MAX_FILE_BYTES = 5_000_000
SECONDS = range(1, 86_400 + 1)

_PLAIN = "joined by + and -, in one equation in base 10"
_NO_DEDUCTIONS = [
    "There are no deductions to show, so a search gives the result.",
    f"--explain covers only words of plain letters, {_PLAIN}.",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzle",
        metavar="PUZZLE",
        nargs="*",
        help='in quotes, such as "SEND + MORE = MONEY" or "TWO * TWO = THREE"; it may hold digits,'
        " + - * / ^ and brackets, and ; between equations",
    )
    flags.add_file(
        parser, "--file", "take puzzles, one a line or in columns; print a JSON line each"
    )
    flags.add_number(parser, "--limit", LIMITS, 1000, "the most solutions to give")
    flags.add_number(
        parser, "--base", BASES, 10, f"the base of the numbers, from {BASES[0]} to {BASES[-1]}"
    )
    flags.add_number(
        parser, "--seconds", SECONDS, 60, "when to give up on a puzzle that is not a plain addition"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--explain", action="store_true", help="print the deductions of an addition")
    mode.add_argument(
        "--letter-values",
        action="store_true",
        help="check the sum with A=1 ... Z=26 and each word the sum of its letters",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    if bool(args.puzzle) == bool(args.file):
        raise Problem('give either a puzzle, such as "SEND + MORE = MONEY", or --file')
    with progress.bar("Solving") as advance:
        if args.file:
            _solve_file(args, advance)
        else:
            _solve(_read_arguments(args.puzzle, args.base), args, advance)
    return 0


def _read_arguments(words: list[str], base: int) -> Equation | Cryptarithm:
    try:
        return read_puzzle(one_a_line(" ".join(words)).strip(), base)
    except Problem:
        files = [word for word in words if any(map(str.isalnum, word)) and os.path.exists(word)]
        if len(words) > 1 and files:
            cause = f"a shell turns * into the names of files, such as {quote(files[0])}"
            raise Problem(f"put the puzzle in quotes; {cause}") from None
        raise


class _Listing:
    """Solutions to print as they come, since a million of them would fill the memory.

    `count` and `truncated` hold once they have all been taken.
    """

    def __init__(
        self, solutions: Iterator[Solution], limit: int, advance: Callable[[float], None]
    ) -> None:
        self._solutions = solutions
        self._limit = limit
        self._advance = advance
        self.count = 0
        self.truncated = False

    def __iter__(self) -> Iterator[Solution]:
        for solution in islice(self._solutions, self._limit):
            self.count += 1
            self._advance(self.count / self._limit)
            yield solution
        self.truncated = next(self._solutions, None) is not None


def _solve(
    puzzle: Equation | Cryptarithm, args: argparse.Namespace, advance: Callable[[float], None]
) -> None:
    as_json = args.json or bool(args.file)
    if args.letter_values:
        _print_letter_values(puzzle, as_json)
        return
    if isinstance(puzzle, Equation):
        explanation = explain(puzzle) if args.explain else []
        solutions = solver.each_solution(puzzle, args.limit + 1)
    else:
        explanation = _NO_DEDUCTIONS if args.explain else []
        solutions = _search(puzzle, args, advance)
    show = _print_json if as_json else _print_text
    show(puzzle, _Listing(solutions, args.limit, advance), explanation)


def _search(
    puzzle: Cryptarithm, args: argparse.Namespace, advance: Callable[[float], None]
) -> Iterator[Solution]:
    deadline = time.monotonic() + args.seconds

    def report(share: float) -> None:
        if time.monotonic() > deadline:
            raise Problem(
                f"gave up on {quote(str(puzzle))} after {args.seconds:,} s, about {share:.0%} of"
                " the way through; raise --seconds, or lower --limit if it has many solutions"
            )
        advance(share)

    return search.each_solution(puzzle, args.limit + 1, report)


def _why_impossible(puzzle: Equation | Cryptarithm) -> str | None:
    if isinstance(puzzle, Equation):
        return solver.why_impossible(puzzle)
    return search.why_impossible(puzzle)


def _print_letter_values(equation: Equation | Cryptarithm, as_json: bool) -> None:
    if not isinstance(equation, Equation) or not str(equation).isascii():
        cause = f"{quote(str(equation))} must be words of A to Z, {_PLAIN}"
        raise Problem(cause, "--letter-values")
    left, right = equation.letter_values()
    if as_json:
        values = {"left": left, "right": right, "equal": left == right}
        print(json.dumps({"puzzle": str(equation)} | values))
    else:
        print(f"{equation} is {'true' if left == right else 'false'}: {left} against {right}.")


def _print_json(
    puzzle: Equation | Cryptarithm, solutions: _Listing, explanation: list[str]
) -> None:
    print(f'{{"puzzle": {json.dumps(str(puzzle))}, "solutions": [', end="")
    for solution in solutions:
        print(", " if solutions.count > 1 else "", json.dumps(solution), sep="", end="")
    rest: dict[str, object] = {"truncated": solutions.truncated}
    if not solutions.count and (reason := _why_impossible(puzzle)):
        rest["reason"] = reason
    if explanation:
        rest["explanation"] = explanation
    print("],", json.dumps(rest).removeprefix("{"))


def _print_text(
    puzzle: Equation | Cryptarithm, solutions: _Listing, explanation: list[str]
) -> None:
    print(puzzle)
    if explanation:
        print("", *explanation, sep="\n")
    for solution in solutions:
        if explanation and solutions.count == 1:
            print()
        key = " ".join(f"{letter}={digit}" for letter, digit in solution.items())
        print(f"{puzzle.in_digits(solution)}   {key}")
    if solutions.truncated:
        print(f"Stopped at {solutions.count:,}; raise --limit to see more.")
    elif solutions.count:
        print("1 solution." if solutions.count == 1 else f"{solutions.count:,} solutions.")
    elif not explanation or explanation is _NO_DEDUCTIONS:  # Deductions end by saying so.
        reason = _why_impossible(puzzle)
        print(f"No solution: {reason}." if reason else "No solution.")


def _solve_file(args: argparse.Namespace, advance: Callable[[float], None]) -> None:
    """A bad line gets an `error` in its place, so that the output stays in step with the file."""
    lines = _puzzle_lines(read_text(args.file, MAX_FILE_BYTES))
    if not any(lines):
        raise Problem("has no puzzles", str(args.file))
    first_error, errors = "", 0
    for done, text in enumerate(lines):
        if text:
            advance(done / len(lines))
            try:
                puzzle = read_puzzle(text, args.base)
                _solve(puzzle, args, progress.part(advance, done, len(lines)))
            except Problem as problem:
                error = f"line {done + 1}: {problem}"
                first_error, errors = first_error or error, errors + 1
                print(json.dumps({"puzzle": text, "error": error}))
            sys.stdout.flush()
    if errors:
        more = f" (and {errors - 1} more)" if errors > 1 else ""
        raise Problem(first_error + more, str(args.file))


def _puzzle_lines(text: str) -> list[str]:
    """The puzzle that starts on each line, or nothing. Lines with no sign at the top are titles."""
    lines = [unnumbered(line.partition("#")[0]).strip() for line in one_a_line(text).splitlines()]
    lines = [line if any(map(str.isalnum, line)) else "" for line in lines]  # Such as a rule.
    for place, line in enumerate(lines):
        if not set("=+*/^").isdisjoint(in_plain_signs(line)):
            break
        if line:
            print(f"Took line {place + 1}, {quote(line)}, for a title.", file=sys.stderr)
            lines[place] = ""
    return lines
