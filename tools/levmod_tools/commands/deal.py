"""`levmod deal`: the rounds for some seeds, as a list or as a party kit."""

import argparse
import json
import secrets
import sys
from collections.abc import Iterable
from pathlib import Path

from levmod.core.dice import MAX_SEED
from levmod.core.options import DIFFICULTIES
from levmod.core.problem import Problem, quote
from levmod_device.drive import Drive
from levmod_tools import advice
from levmod_tools.commands import flags
from levmod_tools.console import output, progress
from levmod_tools.games import terminal
from levmod_tools.games.rounds import Round, deal_rounds
from levmod_tools.printing import party_kit, typeset

MAX_COUNT = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_round(parser)
    parser.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES)
    parser.add_argument(
        "--count",
        metavar="K",
        help=f"how many rounds: 1 by default, at most {MAX_COUNT:,}; "
        f"in a kit, {party_kit.ROUNDS} and {party_kit.MAX_ROUNDS}",
    )
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--explain", action="store_true", help="print each round's working")
    style.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="write a party kit")
    parser.add_argument("--title", metavar="TEXT", help="the kit's title")
    parser.add_argument(
        "--paper", type=str.lower, choices=typeset.PAPERS, help="the kit's paper (default: a4)"
    )


def run(args: argparse.Namespace) -> int:
    for flag in ("title", "paper"):
        if getattr(args, flag) is not None and not args.pdf:
            raise Problem(f"--{flag} is for a party kit, so it needs --pdf FILE")
    most = party_kit.MAX_ROUNDS if args.pdf else MAX_COUNT
    count = None if args.count is None else flags.number("--count", args.count, 1, most)
    settings, lists = Drive.with_settings(args.settings, flags.overrides(args)).load()
    options = settings.options
    flags.mind_game(args, options.game.name, can_switch=False)
    if args.pdf and args.cards and options.cards and not args.edgework:
        options.edgework = None  # An earlier kit's, perhaps. This one tells the host to remove it.
    seed = secrets.randbelow(MAX_SEED + 1) if options.seed is None else options.seed
    if options.cards and not options.card(seed):
        cause = "EDGEWORK is set" if options.game.uses_edgework else "this game has no edgework"
        advice.give([f"the rounds use no cards, as {cause}."])
    with progress.bar("Dealing") as advance:
        if args.pdf:
            output.check(args, args.pdf, ".pdf")
            _write_kit(party_kit.PartyKit(options, lists, seed, count), args)
        else:
            seeds = progress.counting(range(seed, seed + (count or 1)), advance)
            _list(deal_rounds(options, lists, seeds), args)
    return 0


def _write_kit(kit: party_kit.PartyKit, args: argparse.Namespace) -> None:
    title = party_kit.read_title(args.title or "") or "Party kit"
    output.save(args.pdf, kit.pdf(title, args.paper or "a4"))
    for text in (title, *kit.setup.lines):
        if not (text.isascii() or typeset.can_print(text)):
            print(f"levmod: the kit's fonts lack some characters of {quote(text)}", file=sys.stderr)
    advice.give(kit.notes())
    if args.json or args.explain:
        _list(kit.rounds, args)
    else:
        print(f"Wrote {args.pdf}.")
        if kit.setup.unset:
            print(f"The module's settings.toml must not set {', '.join(kit.setup.unset)}.")
        print("Put these lines in the module's settings.toml:\n")
        print(*kit.setup.lines, sep="\n")


def _list(rounds: Iterable[Round], args: argparse.Namespace) -> None:
    for round in rounds:
        if args.json:
            print(json.dumps(round.record()))
            continue
        for line, dealt in zip(round.lines(), round.puzzles, strict=True):
            print(line)
            if args.explain:
                print()
                terminal.show(dealt.debrief())
                print()
