"""levmod words: makes a graded list for WORD_FILE from any file of words."""

import argparse
import json
from collections.abc import Iterator

from levmod.core.distance import distance
from levmod.core.games.levenshtein import LONGEST, SHORTEST
from levmod.core.games.levenshtein.own_list import MAX_WORDS
from levmod.core.own_file import nearest
from levmod.core.problem import Problem
from levmod.core.puzzle import CLASSIC, GRADES
from levmod_device.drive import Drive
from levmod_tools.console import output, progress
from levmod_tools.games.levenshtein.word_list import WordList, best_guess, build_list
from levmod_tools.wordfiles import arguments
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Vocabulary

_SAMPLES = 2  # Rounds of each grade.


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add(parser, "a list, a workbook, a CSV file or any text", "wordlist.txt")


def run(args: argparse.Namespace) -> int:
    rules = arguments.rules(args, SHORTEST, LONGEST, MAX_WORDS)
    source = read_source(args.words, args.column, args.sheet)
    arguments.check_output(args)
    vocabulary = Vocabulary(source.texts, rules)
    arguments.tell([f"Read {source.layout}.", *vocabulary.notes()])
    if len(vocabulary.words) < 2:
        raise Problem(
            f"has {len(vocabulary.words)} different word(s) of {SHORTEST} to {LONGEST} letters;"
            " a round needs two",
            str(args.words),
        )
    with progress.bar("Pairing") as advance:
        built = build_list(vocabulary.words, advance)
    data = built.text().encode("ascii")
    output.save(args.output, data)
    arguments.tell(_on_short_grades(built))
    samples = {grade: _deal(data, grade) for grade in _grades(built) or [CLASSIC]}
    if args.json:
        counts = {grade: len(pairs) for grade, pairs in built.pairs.items()}
        summary = {"file": str(args.output), "words": len(built.words), **counts}
        print(json.dumps(summary | {"left_out": vocabulary.left_out, "samples": samples}))
    else:
        print(f"Wrote {args.output}: {len(built.words):,} words.")
        print(*_table(built, samples), sep="\n")
        print(f'Copy it to the CIRCUITPY drive and set WORD_FILE = "{args.output.name}".')
    return 0


def _grades(built: WordList) -> list[str]:
    return [grade for grade in GRADES if built.pairs[grade]]


def _on_short_grades(built: WordList) -> Iterator[str]:
    counts = [len(built.pairs[grade]) for grade in GRADES]
    for grade in GRADES:
        if (instead := nearest(grade, counts)) != grade:
            dealt = "any two words" if instead == CLASSIC else f"{instead} pairs"
            yield f"The list is too short for {grade} pairs, so there the module deals {dealt}."


def _deal(data: bytes, grade: str) -> list[list[str]]:
    """The first seeds' words, as the firmware draws them."""
    settings = f"WORD_FILE = list\nDIFFICULTY = {grade}".encode()
    loaded, lists = Drive({"settings.toml": settings, "list": data}).load()
    return [loaded.options.deal(seed, lists)[0].words for seed in range(1, _SAMPLES + 1)]


def _table(built: WordList, samples: dict[str, list[list[str]]]) -> Iterator[str]:
    yield f"  {'':7}  Pairs  Best guess  Sample rounds, and their distances"
    for grade, rounds in samples.items():
        pairs = built.pairs.get(grade)
        count, guess = (f"{len(pairs):,}", f"{best_guess(pairs):.0%}") if pairs else ("any", "")
        shown = ", ".join(f"{first} {second} {distance(first, second)}" for first, second in rounds)
        yield f"  {grade:7}  {count:>5}  {guess:>10}  {shown}"
