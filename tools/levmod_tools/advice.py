"""Notes on what the board accepts, although it could make a right answer strike."""

import sys
from collections.abc import Iterable, Iterator

from levmod.core.edgework import INDICATORS, Edgework
from levmod.core.problem import quote
from levmod.settings import Settings


def give(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)


def on_edgework(edgework: Edgework) -> Iterator[str]:
    for label in dict(edgework.indicators):
        if label not in INDICATORS:
            yield f"{quote(label)} counts as an indicator, but the game has none of that name."


def on_settings(settings: Settings) -> Iterator[str]:
    if edgework := settings.options.edgework:
        yield from on_edgework(edgework)
