"""levmod words: makes a graded list for WORD_FILE from any file of words."""

import argparse
import json
from collections.abc import Iterator

from levmod.core.distance import distance
from levmod.core.games.levenshtein import LONGEST, SHORTEST
from levmod.core.games.levenshtein.own_list import MAX_WORDS
from levmod.core.problem import Problem
from levmod_tools.console import output, progress
from levmod_tools.games.levenshtein.word_list import WordList, best_guess, build_list, shortage
from levmod_tools.games.samples import samples
from levmod_tools.wordfiles import arguments
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Vocabulary


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add(parser, "a list, a workbook, a CSV file or any text", "wordlist.txt")


def run(args: argparse.Namespace) -> int:
    rules = arguments.rules(args, SHORTEST, LONGEST, MAX_WORDS)
    source = read_source(args.words, args.column, args.sheet)
    arguments.check_output(args)
    vocabulary = Vocabulary(source.texts, rules)
    arguments.tell([f"Read {source.layout}.", *vocabulary.notes()])
    if cause := shortage(vocabulary.words):
        raise Problem(cause, str(args.words))
    with progress.bar("Pairing") as advance:
        built = build_list(vocabulary.words, advance)
    data = built.text().encode("ascii")
    output.save(args.output, data)
    arguments.tell(built.notes())
    dealt = {g: [each.words for each in samples("WORD_FILE", data, g)] for g in built.grades()}
    if args.json:
        counts = {grade: len(pairs) for grade, pairs in built.pairs.items()}
        summary = {"file": str(args.output), "words": len(built.words), **counts}
        print(json.dumps(summary | {"left_out": vocabulary.left_out, "samples": dealt}))
    else:
        print(f"Wrote {args.output}: {len(built.words):,} words.")
        print(*_table(built, dealt), sep="\n")
        print(f'Copy it to the CIRCUITPY drive and set WORD_FILE = "{args.output.name}".')
    return 0


def _table(built: WordList, dealt: dict[str, list[list[str]]]) -> Iterator[str]:
    yield f"  {'':7}  Pairs  Best guess  Sample rounds, and their distances"
    for grade, rounds in dealt.items():
        pairs = built.pairs.get(grade)
        count, guess = (f"{len(pairs):,}", f"{best_guess(pairs):.0%}") if pairs else ("any", "")
        shown = ", ".join(f"{first} {second} {distance(first, second)}" for first, second in rounds)
        yield f"  {grade:7}  {count:>5}  {guess:>10}  {shown}"
