"""levmod deck: builds a verbal arithmetic deck from a file of words, of sums, or of both."""

import argparse
import json
from collections import Counter

from levmod.core.games.verbal import LONGEST
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_tools.commands import flags
from levmod_tools.console import output, progress
from levmod_tools.games.verbal.deck_file import deck_text, sums_and_rest, why_none, with_room_for
from levmod_tools.games.verbal.deck_search import MAX_WORDS, Card, build_deck
from levmod_tools.games.verbal.notation.pages import one_a_line
from levmod_tools.games.verbal.own_sums import OwnSums
from levmod_tools.wordfiles import arguments
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Vocabulary

_PER_GRADE = range(1, MAX_DECK // len(GRADES) + 1)


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add(parser, "words in any layout, or sums such as SEND + MORE = MONEY", "deck.txt")
    told = f"the most puzzles of each grade to search for, up to {_PER_GRADE[-1]}"
    flags.add_number(parser, "--per-grade", _PER_GRADE, 100, told)


def run(args: argparse.Namespace) -> int:
    rules = arguments.rules(args, 1, LONGEST, MAX_WORDS)
    source = read_source(args.words, args.column, args.sheet, prepare=one_a_line)
    arguments.check_output(args)
    try:
        written, rest = sums_and_rest(source.texts)
    except Problem as problem:
        raise Problem(problem.message, str(args.words)) from None
    vocabulary = Vocabulary(rest, rules)
    arguments.tell([f"Read {source.layout}.", *vocabulary.notes()])
    sums = _solve(written, rules.language)
    arguments.tell(sums.notes())
    cards = with_room_for(sums.cards, _search(vocabulary.words, args.per_grade))
    if not cards:
        raise Problem(why_none(len(written), len(vocabulary.words)), str(args.words))
    output.save(args.output, deck_text(cards).encode("ascii"))
    found = Counter(card.grade for card in cards)
    if args.json:
        summary: dict[str, object] = {"file": str(args.output), **{g: found[g] for g in GRADES}}
        if written:
            summary["refused"] = [{"sum": text, "cause": cause} for text, cause in sums.refused]
        print(json.dumps(summary))
    else:
        print(f"Wrote {args.output}: {', '.join(f'{found[g]} {g}' for g in GRADES)}.")
        settings = f'DECK_FILE = "{args.output.name}" and GAME = "verbal"'
        print(f"Copy it to the CIRCUITPY drive and set {settings}.")
    return 0


def _solve(written: list[str], language: str) -> OwnSums:
    sums = OwnSums(language)
    if written:
        with progress.bar("Solving") as advance:
            for text in progress.counting(written, advance):
                sums.add(text)
    return sums


def _search(words: list[str], per_grade: int) -> list[Card]:
    if not words:
        return []
    arguments.tell([f"Searching the sums of {len(words):,} word(s)."])
    with progress.bar("Searching") as advance:
        return build_deck(words, per_grade, advance)
