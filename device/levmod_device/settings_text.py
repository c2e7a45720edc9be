"""Words the firmware's table of keys for people: in the shipped settings.toml, and in the docs."""

import json

from levmod.core.edgework import Edgework
from levmod.core.puzzle import Game, Mix
from levmod.settings.keys import Key, table

_HEADING = "# levmod settings. To use one, remove the # before it and save."

# What to show for the keys that have no default.
_EXAMPLES = {
    "EDGEWORK": "2B 1H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NL1",
    "WORDS": "SITTING KITTEN",
    "WORD_FILE": "words.txt",
    "DECK_FILE": "deck.txt",
    "SEED": 1,
    "TIME_LIMIT": 300,
    "REWARD": "LOCK 4711",
    "RESET_CODE": "90B172",
}


def plain(name: str, value: object) -> object:
    """A key's value as a settings file has it, or None if it is not set."""
    match value:
        case Game() | Mix():
            return value.name
        case Edgework():
            return str(value)
        case list():
            return " ".join(value)
        case tuple():
            return " ".join(f"GP{pin}" for pin in value)
    return f"GP{value}" if name.startswith("PIN_") else None if value == "" else value


def example(key: Key) -> str:
    """As it stands after the key's `=`."""
    return json.dumps(_EXAMPLES.get(key.name, plain(key.name, key.default)))


def help_for(key: Key) -> str:
    return key.reader.__doc__ or ""


def groups() -> list[list[Key]]:
    """The keys that share the help of their first."""
    found: list[list[Key]] = []
    for key in table():
        if help_for(key):
            found.append([])
        found[-1].append(key)
    return found


def stock_file() -> str:
    paragraphs = [_HEADING]
    for group in groups():
        lines = [help_for(group[0]), *(f"{key.name} = {example(key)}" for key in group)]
        paragraphs.append("\n".join(f"# {line}" for line in lines))
    return "\n\n".join(paragraphs) + "\n"


def docs_table() -> str:
    rows = ["| Key | What it does | Default |", "|---|---|---|"]
    for key in table():
        default = "" if key.name in _EXAMPLES else f"`{example(key)}`"
        rows.append(f"| `{key.name}` | {help_for(key)} | {default} |")
    return "\n".join(rows) + "\n"
