"""Notes on what the board accepts, although it is probably not what was meant."""

import sys
from collections.abc import Iterable, Iterator

from levmod.core.edgework import INDICATORS, Edgework
from levmod.core.problem import quote
from levmod.settings import Settings
from levmod.settings.keys import FILE_KEYS
from levmod_tools.native import unique


def give(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)


def on_edgework(edgework: Edgework) -> Iterator[str]:
    for label in unique(label for label, _ in edgework.indicators):
        if label not in INDICATORS:
            yield f"{quote(label)} counts as an indicator, but the game has none of that name."


def on_settings(settings: Settings) -> Iterator[str]:
    if edgework := settings.options.edgework:
        yield from on_edgework(edgework)
    options = settings.options
    for key, game in FILE_KEYS.items():
        if settings.get(key) and game not in [each.name for each in options.games()]:
            yield f"{key} is a list for the game {game}, which GAME leaves out."
    if options.words and options.word_file:
        yield "WORDS fixes both words, so none comes from WORD_FILE."
