"""What a module's settings.toml must say, and must not, to deal a kit's rounds."""

from typing import NamedTuple

from levmod.core.options import Options
from levmod.core.puzzle import ORIGINAL
from levmod_device.settings_edit import line_for
from levmod_tools.games.catalogue import GUIDES


class Setup(NamedTuple):
    lines: list[str]
    unset: list[str]


def setup(options: Options) -> Setup:
    """Every setting that bears on the deal is in one list or the other."""
    values: dict[str, str | int] = {
        "GAME": options.game.name,
        "RULE_SEED": "" if options.rule_seed == ORIGINAL else options.rule_seed,
        "DIFFICULTY": options.difficulty,
        "PUZZLES": options.puzzles if options.puzzles > 1 else "",
    }
    if options.edgework:  # It overrules CARDS.
        values["EDGEWORK"] = str(options.edgework)
    elif options.game.uses_edgework:
        values |= {"CARDS": options.cards, "EDGEWORK": ""}
    for game in options.games():
        values |= GUIDES[game.name].settings(options)
    lines = [line_for(key, str(value)) for key, value in values.items() if value]
    unset = [key for key, value in values.items() if not value]
    return Setup([*lines, f"SEED = {options.seed}"], unset)
