"""levmod deck: builds a verbal arithmetic deck from a file of words, of sums, or of both."""

import argparse
import json
from collections import Counter

from levmod.core.games.verbal import LONGEST
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_tools.console import output, progress
from levmod_tools.games.verbal.deck_search import MAX_WORDS, Card, build_deck, in_order
from levmod_tools.games.verbal.notation.pages import one_a_line
from levmod_tools.games.verbal.own_sums import OwnSums, identity, is_sum, solve_sums
from levmod_tools.wordfiles import arguments
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Vocabulary

_HEADER = "# levmod deck, format 1: a grade, two words, their sum, and the three numbers\n"
_MAX_PER_GRADE = MAX_DECK // len(GRADES)


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add(parser, "words in any layout, or sums such as SEND + MORE = MONEY", "deck.txt")
    parser.add_argument(
        "--per-grade",
        metavar="N",
        type=int,
        default=100,
        help=f"the most puzzles of each grade to search for, up to {_MAX_PER_GRADE} (default: 100)",
    )


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.per_grade <= _MAX_PER_GRADE:
        raise Problem(f"{args.per_grade} is not from 1 to {_MAX_PER_GRADE}", "--per-grade")
    rules = arguments.rules(args, 1, LONGEST, MAX_WORDS)
    source = read_source(args.words, args.column, args.sheet, prepare=one_a_line)
    arguments.check_output(args)
    texts = list(source.texts)
    written = [text for text in texts if is_sum(text)]
    if len(written) > MAX_DECK:
        raise Problem(f"has {len(written):,} sums; the limit is {MAX_DECK:,}", str(args.words))
    vocabulary = Vocabulary((text for text in texts if not is_sum(text)), rules)
    arguments.tell([f"Read {source.layout}.", *vocabulary.notes()])
    sums = _solve(written, rules.language)
    arguments.tell(sums.notes())
    cards = _with_room_for(sums.cards, _search(vocabulary.words, args.per_grade))
    if not cards:
        raise Problem(_why_none(len(written), len(vocabulary.words)), str(args.words))
    text = _HEADER + "".join(f"{card.grade} {card.fields()}\n" for card in in_order(cards))
    output.save(args.output, text.encode("ascii"))
    found = Counter(card.grade for card in cards)
    if args.json:
        summary: dict[str, object] = {"file": str(args.output), **{g: found[g] for g in GRADES}}
        if written:
            summary["refused"] = [{"sum": text, "cause": cause} for text, cause in sums.refused]
        print(json.dumps(summary))
    else:
        print(f"Wrote {args.output}: {', '.join(f'{found[g]} {g}' for g in GRADES)}.")
        print(f'Copy it to the CIRCUITPY drive and set DECK_FILE = "{args.output.name}".')
    return 0


def _solve(written: list[str], language: str) -> OwnSums:
    if not written:
        return OwnSums([], [], [])
    with progress.bar("Solving") as advance:
        return solve_sums(progress.counting(written, advance), language)


def _search(words: list[str], per_grade: int) -> list[Card]:
    if not words:
        return []
    arguments.tell([f"Searching the sums of {len(words):,} word(s)."])
    with progress.bar("Searching") as advance:
        return build_deck(words, per_grade, advance)


def _with_room_for(own: list[Card], found: list[Card]) -> list[Card]:
    """All of the user's sums, and as many of the others as the board can take."""
    taken = {identity(card.words) for card in own}
    return [*own, *(card for card in found if identity(card.words) not in taken)][:MAX_DECK]


def _why_none(sums: int, words: int) -> str:
    if sums:
        return f"none of its {sums} sum(s) can be dealt"
    return (
        f"no puzzle can be made from its {words} word(s) of up to {LONGEST} letters; "
        "few sums have exactly one solution, so give 50 or more, short ones above all"
    )
