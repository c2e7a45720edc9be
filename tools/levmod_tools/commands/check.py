"""`levmod check`: reads a settings file, and the lists that it names, as the board would."""

import argparse
import json
from pathlib import Path

from levmod import pins
from levmod.core.options import Options
from levmod.parts import rewiring
from levmod.settings import settings_file
from levmod_device.drive import Drive
from levmod_tools import advice
from levmod_tools.commands import flags
from levmod_tools.console import wildcards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=wildcards.file,
        default=Path(settings_file.NAME),
        metavar="FILE",
        help="the file, or the drive that holds it (default: settings.toml)",
    )
    flags.add_json(parser)


def _time_limit(options: Options) -> int | None:
    """None where the games' turns make it differ from round to round."""
    limits = {options.seconds(seed) for seed in range(len(options.games()))}
    return limits.pop() if len(limits) == 1 else None


def run(args: argparse.Namespace) -> int:
    drive = Drive.with_settings(args.file, {})
    settings, _ = drive.load()
    advice.give(advice.on_settings(settings))
    options = settings.options
    on_can = settings.link == "ktane-hw"
    values = {
        "GAME": options.game.name,
        "DIFFICULTY": options.difficulty,
        "EDGEWORK": options.edgework and str(options.edgework),
        "WORDS": options.words and " ".join(options.words),
        "WORD_FILE": options.word_file or None,
        "DECK_FILE": options.deck_file or None,
        "SEED": options.seed,
        "PUZZLES": options.puzzles,
        "CARDS": options.cards,
        "TIME_LIMIT": _time_limit(options),
        "PRACTICE": options.practice,
        "STRIKE_LIMIT": options.strike_limit,
        "SHOW_CLOCK": options.show_clock,
        "REWARD": options.reward or None,
        "BRIGHTNESS": settings.brightness,
        "SOUND": settings.sound,
        "BUILD": settings.build,
        **(rewiring.DEFAULTS | settings.rewired),
        "LINK": settings.link,
        "CAN_SERIAL": settings.can_serial if on_can else None,
        "CAN_CRYSTAL": settings.can_crystal if on_can else None,
        "KEYPAD_ROWS": " ".join(f"GP{pin}" for pin in settings.keypad_rows),
        "KEYPAD_COLUMNS": " ".join(f"GP{pin}" for pin in settings.keypad_columns),
    }
    for signal in pins.MODULE_SIGNALS + pins.LINK_SIGNALS[settings.link]:
        values[f"PIN_{signal}"] = f"GP{settings.pins[signal]}"
    if args.json:
        print(json.dumps({"settings": values}))
        return 0
    print(f"{args.file} is OK. The board will use:")
    for key, value in values.items():
        if value is not None:
            print(f"  {key} = {json.dumps(value, ensure_ascii=False)}")
    return 0
