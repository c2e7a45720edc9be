"""`levmod manual`: writes the expert's manual."""

import argparse
from pathlib import Path

from levmod_tools.commands import flags
from levmod_tools.console import output, progress
from levmod_tools.printing import manual_html, manual_pdf
from levmod_tools.printing.typeset import PAPERS

_PAGE_SUFFIXES = (".html", ".htm")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="the PDF to write, or a web page if the name ends in .html",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    flags.add_rule_seed(parser)


def run(args: argparse.Namespace) -> int:
    seed = flags.rule_seed(args)
    output.check(args, args.output, ".pdf", *_PAGE_SUFFIXES)
    as_page = args.output.suffix.lower() in _PAGE_SUFFIXES
    with progress.bar("Typesetting"):
        if as_page:
            manual = manual_html(pdf_link=False, rule_seed=seed).encode()
        else:
            manual = manual_pdf(args.paper, seed)
        output.save(args.output, manual)
    print(f"Wrote {args.output}")
    return 0
