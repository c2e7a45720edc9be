"""Prints a debrief. It is all ASCII, and colour only repeats what brackets and words say."""

import sys
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from levmod_tools.console import streams
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.figures import MARKED, STRONG, Line
from levmod_tools.games.working import Debrief


def show(round: Debrief) -> None:
    parts = [*GUIDES[round["game"]].paragraphs(round), _steps(round), _submitted(round)]
    paragraphs = [Text("\n").join(map(_text, part)) for part in parts]
    console = Console(file=streams.styling(sys.stdout), soft_wrap=True)
    console.print(Text("\n\n").join(filter(None, paragraphs)))


def _text(line: Line) -> Text:
    text = Text.assemble(*line)
    text.rstrip()
    return text


def _steps(round: Debrief) -> Iterator[Line]:
    width = max((len(str(step["value"])) for step in round["steps"]), default=0)
    for step in round["steps"]:
        style = "dim" if step["decoy"] else MARKED if step["name"] == "Answer" else ""
        yield [(f"  {step['name']:>6} = {step['value']:<{width}}  {step['text']}", style)]


def _submitted(round: Debrief) -> Iterator[Line]:
    for verdict in round["wrong"]:
        entry = "nothing" if "empty" in verdict["slips"] else verdict["entry"]
        yield [(f"Submitted {entry}. ", STRONG), verdict["text"]]
