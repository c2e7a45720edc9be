"""The settings form's fields, read from the comments and examples of the stock settings.toml."""

import re

from levmod.core.options import READERS
from levmod.settings import FILE_KEYS, settings_file
from levmod_device import image

_EXAMPLE = re.compile(r'# ([A-Z_]+) = "?(.*?)"?')
_FOR_PLAYERS = (*READERS, *FILE_KEYS, "BRIGHTNESS", "SOUND", "BUILD")


def groups() -> list[dict[str, object]]:
    """One for each paragraph that has examples."""
    found: list[dict[str, object]] = []
    for lines in _paragraphs():
        if examples := _examples(lines):
            comments = (line.removeprefix("# ") for line in lines if not _EXAMPLE.fullmatch(line))
            found.append(
                {
                    "help": " ".join(comments).replace("`", ""),
                    "wiring": not any(key in _FOR_PLAYERS for key in examples),
                    "fields": [{"key": key, "example": text} for key, text in examples.items()],
                }
            )
    return found


def file_names() -> dict[str, str]:
    """What a user's list is called on the drive, by its key."""
    examples = _examples([line for lines in _paragraphs() for line in lines])
    return {key: examples[key] for key in FILE_KEYS}


def _paragraphs() -> list[list[str]]:
    text = "\n".join(image.files()[settings_file.NAME].decode().splitlines())
    return [paragraph.splitlines() for paragraph in text.split("\n\n")]


def _examples(lines: list[str]) -> dict[str, str]:
    return {found[1]: found[2] for found in map(_EXAMPLE.fullmatch, lines) if found}
