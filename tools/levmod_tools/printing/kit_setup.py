"""What a module's settings.toml must say, and must not, to deal a kit's rounds."""

from typing import NamedTuple

from levmod.core.options import Options
from levmod.core.puzzle import ORIGINAL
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
    lines = [line(key, value) for key, value in values.items() if value]
    unset = [key for key, value in values.items() if not value]
    return Setup([*lines, f"SEED = {options.seed}"], unset)


def line(key: str, value: str | int) -> str:
    """The board's reader has no escapes, so a file name takes the quotes that it does not hold."""
    if isinstance(value, int):
        return f"{key} = {value}"
    mark = next((mark for mark in "\"'" if mark not in value), "")
    return f"{key} = {mark}{value}{mark}"
