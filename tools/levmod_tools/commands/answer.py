"""`levmod answer`: the answer for two words and some edgework or a card, with its working."""

import argparse
import json

from levmod.core.edgework import card_edgework
from levmod.core.options import MAX_CARDS
from levmod.core.problem import Problem
from levmod.core.shorthand import read_edgework
from levmod_tools import advice
from levmod_tools.commands import flags
from levmod_tools.games import terminal
from levmod_tools.games.debrief import debrief, read_entry


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs=2, metavar="WORD", help="the top word, then the bottom one")
    casing = parser.add_mutually_exclusive_group(required=True)
    casing.add_argument("--edgework", metavar="TEXT", help='such as "2B 1H // *FRK // KT4NE8"')
    casing.add_argument("--card", metavar="N", help="the number of an edgework card")
    parser.add_argument(
        "--submitted", metavar="N", help="a wrong answer to explain; - for none typed"
    )
    flags.add_rule_seed(parser)
    flags.add_json(parser)


def run(args: argparse.Namespace) -> int:
    try:
        wrong = [] if args.submitted is None else [read_entry(args.submitted)]
    except Problem as problem:
        raise Problem(problem.message, "--submitted") from None
    edgework = args.edgework
    if args.card is not None:
        edgework = str(card_edgework(flags.number("--card", args.card, 1, MAX_CARDS)))
    round = debrief("levenshtein", args.words, edgework, "", wrong, flags.rule_seed(args))
    advice.give(advice.on_edgework(read_edgework(edgework)))
    if args.json:
        slips = {"slips": round["wrong"][0]["slips"]} if wrong else {}
        print(json.dumps({"distance": round["distance"], "answer": round["answer"]} | slips))
    else:
        print(f"Edgework: {round['edgework']}\n")
        terminal.show(round)
    return 0
