"""The host's list of games, in the manual's order. The firmware's is levmod.core.games."""

from levmod_tools.games import ladder, levenshtein, sonar, verbal
from levmod_tools.games.guide import Guide

_LISTED: list[Guide] = [
    levenshtein.Levenshtein(),
    verbal.Verbal(),
    sonar.Sonar(),
    ladder.Ladder(),
]
GUIDES = {guide.name: guide for guide in _LISTED}
