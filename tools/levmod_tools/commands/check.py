"""`levmod check`: reads a settings file, and the lists that it names, as the board would."""

import argparse
import json
from pathlib import Path

from levmod import pins
from levmod.core.options import Options
from levmod.settings import Settings, settings_file
from levmod.settings.keys import table
from levmod_device.drive import Drive
from levmod_device.settings_text import plain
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


def _values(settings: Settings) -> dict[str, object]:
    """Without the pins of other links or the staff's code, and with no CAN_ values off CAN."""
    unused = [f"PIN_{signal}" for signal in pins.SIGNALS if signal not in settings.signals()]
    names = [key.name for key in table() if key.name not in [*unused, "RESET_CODE"]]
    values = {name: plain(name, settings.get(name)) for name in names}
    if settings.link != "ktane-hw":
        values |= {"CAN_SERIAL": None, "CAN_CRYSTAL": None}
    if not settings.options.reward:
        values |= {"LOCKOUT": None, "RESUME": None}
    return values | {"TIME_LIMIT": _time_limit(settings.options)}


def run(args: argparse.Namespace) -> int:
    drive = Drive.with_settings(args.file, {})
    settings, _ = drive.load()
    advice.give(advice.on_settings(settings))
    values = _values(settings)
    if args.json:
        print(json.dumps({"settings": values}))
        return 0
    print(f"{args.file} is OK. The board will use:")
    for key, value in values.items():
        if value is not None:
            print(f"  {key} = {json.dumps(value, ensure_ascii=False)}")
    return 0
