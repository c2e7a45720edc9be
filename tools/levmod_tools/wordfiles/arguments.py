"""What `levmod words` and `levmod deck` share: a file of words comes in, and a list goes out."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from levmod.core.problem import Problem
from levmod_tools.console import output, wildcards
from levmod_tools.wordfiles.letters import read_language
from levmod_tools.wordfiles.table import ALL
from levmod_tools.wordfiles.vocabulary import Rules


def add(parser: argparse.ArgumentParser, holds: str, default: str) -> None:
    parser.add_argument("words", metavar="WORDFILE", type=wildcards.file, help=holds)
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, default=default, help=f"default: {default}"
    )
    parser.add_argument(
        "--column", metavar="NAME", default="", help=f"a column's name, its number, or {ALL}"
    )
    parser.add_argument("--sheet", metavar="NAME", default="", help="a workbook's sheet")
    parser.add_argument(
        "--language", metavar="CODE", type=read_language, help="for accents and articles, as in de"
    )
    parser.add_argument(
        "--spread", action=argparse.BooleanOptionalAction, help="over the limit, sample evenly"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def rules(args: argparse.Namespace, shortest: int, longest: int, limit: int) -> Rules:
    return Rules(shortest, longest, limit, args.language or "", args.spread)


def check_output(args: argparse.Namespace) -> None:
    """Refuses before the work, which can take minutes."""
    output.check(args, args.output)
    if args.output.exists() and not args.force:
        raise Problem("already exists; give -o another name, or add --force", str(args.output))


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
