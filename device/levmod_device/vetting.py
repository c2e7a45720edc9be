"""Checks a user's lists in one go, as the module has no time to.

A computer has the time to solve every sum of a deck, so it can also refuse an unfair one.
"""

from levmod.core.games.verbal.solutions import solutions
from levmod.core.problem import Problem, quote
from levmod.settings import Settings
from levmod.settings.keys import FILE_KEYS
from levmod.settings.lists import Lists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from levmod.settings.settings_file import Opener


class UnfairDeck(Problem):
    """The module would play it, but one of its sums has a second solution."""


def vetted_lists(opener: "Opener", settings: Settings) -> Lists:
    """Raises Problem for a line that the module would refuse, or a sum with a second solution."""
    lists = Lists(opener)
    for _ in vetting(lists, settings):
        pass
    return lists


def vetting(lists: Lists, settings: Settings) -> "Iterator[None]":
    """The same, with a step for each line."""
    lists.index(settings.options)
    yield from lists.check()
    deck = lists.own.get(FILE_KEYS["DECK_FILE"])
    for number, fields in deck.file.entries(deck.read) if deck else ():
        fault = _unfairness(fields)
        if fault:
            cause = f"in {quote(settings.options.deck_file)}, line {number}: {fault}"
            raise UnfairDeck(cause, "DECK_FILE")
        yield


def _unfairness(fields: list[str]) -> str:
    words, numbers = fields[:3], fields[3:]
    for solution in solutions(words):
        if solution:
            other = ["".join([str(solution[letter]) for letter in word]) for word in words]
            if other != numbers:
                cause = "%s + %s = %s has a second solution, %s + %s = %s; remove that line"
                return cause % tuple(words + other)
    return ""
