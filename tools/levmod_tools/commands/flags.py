"""The flags that several commands share, which reach the firmware as its settings would."""

import argparse

from levmod import pins
from levmod.core.games import CHOICES
from levmod.core.options import MAX_CARDS, MAX_PUZZLES, MAX_RULE_SEED, Options
from levmod.core.problem import Problem
from levmod.core.puzzle import ORIGINAL
from levmod.core.shorthand import read_edgework
from levmod.core.text import read_number
from levmod.settings.keys import ROUND_KEYS, choose
from levmod_tools import advice
from levmod_tools.console import wildcards
from levmod_tools.games.catalogue import GUIDES

_TAKE_WORDS = [guide for guide in GUIDES.values() if "WORDS" in guide.settings(Options())]


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_file(parser: argparse.ArgumentParser, flag: str, help: str, metavar: str = "FILE") -> None:
    """One to read."""
    parser.add_argument(flag, type=wildcards.file, metavar=metavar, help=help)


def add_number(
    parser: argparse.ArgumentParser, flag: str, span: range, default: int, help: str
) -> None:
    def read(text: str) -> int:
        return number(flag, text, span[0], span[-1])

    told = f"{help} (default: {default})"
    parser.add_argument(flag, type=read, metavar="N", default=default, help=told)


def add_round(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--words", nargs=2, metavar="WORD", help="always deal these two words")
    parser.add_argument("--edgework", metavar="TEXT", help='such as "2B 1H // *FRK // KT4NE8"')
    parser.add_argument("--seed", metavar="N", help="the first round's seed")
    games = ", ".join(game.name for game in CHOICES)
    parser.add_argument("--game", metavar="NAME", help=f"{games}; or a list of games with commas")
    add_rule_seed(parser)
    parser.add_argument("--puzzles", metavar="N", help=f"puzzles in a bomb, 1 to {MAX_PUZZLES}")
    parser.add_argument("--cards", metavar="N", help=f"edgework cards in play, up to {MAX_CARDS}")
    add_file(parser, "--settings", "a settings.toml")


def add_rule_seed(parser: argparse.ArgumentParser) -> None:
    told = f"other rules, up to {MAX_RULE_SEED} (default: {ORIGINAL}, the original)"
    parser.add_argument("--rule-seed", metavar="N", help=told)


def rule_seed(args: argparse.Namespace) -> int:
    if args.rule_seed is None:
        return ORIGINAL
    return number("--rule-seed", args.rule_seed, ORIGINAL, MAX_RULE_SEED)


def add_link(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--link", type=str.lower, choices=pins.LINK_SIGNALS, help="the simulated module's LINK"
    )


def add_emulate(parser: argparse.ArgumentParser) -> None:
    told = "run on this download of CircuitPython, in an RP2040 emulator (docs/emulator.md)"
    add_file(parser, "--emulate", told, "UF2")


def add_port(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    parser.add_argument(
        "--port", metavar="DEVICE", default=default, help="a real board's serial port, or auto"
    )


def number(flag: str, text: str, lowest: int, highest: int) -> int:
    try:
        return read_number(text.strip(), lowest, highest)
    except Problem as problem:
        raise Problem(problem.message, flag) from None


def overrides(args: argparse.Namespace) -> dict[str, str]:
    """The settings that the flags of add_round() stand for, checked."""
    given = {key: getattr(args, key.lower(), None) for key in ROUND_KEYS}
    if args.words:
        given["WORDS"] = " ".join(map(_TAKE_WORDS[0].read_word, args.words))
    settings = {key: " ".join(text.split()) for key, text in given.items() if text is not None}
    for key, text in settings.items():
        if not text:
            raise Problem("'' is empty", key)
        choose(Options(), key, text)
    return settings


def mind_game(args: argparse.Namespace, name: str, can_switch: bool = True) -> None:
    """Say which flags of add_round() this game ignores, or may read otherwise than meant."""
    options = Options()
    choose(options, "GAME", name)
    if args.words and not any(GUIDES[game.name] in _TAKE_WORDS for game in options.games()):
        first = GUIDES[options.games()[0].name]
        takers = " or ".join(taker.name for taker in _TAKE_WORDS)
        cause = f"--words is for the {takers} game; {first.name} {first.origin}"
        if not can_switch:
            raise Problem(cause)
        advice.give([f"{cause}. The words count once PAGE changes the game."])
    if args.edgework and options.game.uses_edgework:
        advice.give(advice.on_edgework(read_edgework(overrides(args)["EDGEWORK"])))
    elif args.edgework:
        advice.give([f"--edgework changes no answer in the {name} game."])


def board_overrides(args: argparse.Namespace) -> dict[str, str]:
    """The same for a real board, which takes them over its link."""
    for flag in ("link", "settings", "build", "drive", "parts"):
        if getattr(args, flag):
            raise Problem(f"--{flag} is for the simulator, and cannot be used with --port")
    return overrides(args)
