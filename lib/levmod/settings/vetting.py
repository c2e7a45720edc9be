"""Checks a user's lists in one go, on a computer. The module never imports this.

A computer has the time to solve every sum of a deck, so it can also refuse an unfair one.
"""

from levmod.core.games.verbal.deck_line import read_deck_line
from levmod.core.games.verbal.solutions import solutions
from levmod.core.problem import Problem, quote
from levmod.settings import Settings
from levmod.settings.lists import Lists
from levmod.settings.own_file import entry_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.settings.settings_file import Opener


class UnfairDeck(Problem):
    """The module would play it, but one of its sums has a second solution."""


def vetted_lists(opener: "Opener", settings: Settings) -> Lists:
    """Raises Problem for a line that the module would refuse, or a sum with a second solution."""
    lists = Lists(opener, settings)
    while not lists.checked:
        lists.prepare()
    name = settings.options.deck_file
    if name:
        with opener("/" + name, "rb") as file:
            for number, line in enumerate(file.read().split(b"\n"), 1):
                fault = _unfairness(entry_text(line))
                if fault:
                    cause = "in %s, line %d: %s" % (quote(name), number, fault)
                    raise UnfairDeck(cause, "DECK_FILE")
    return lists


def _unfairness(entry: str) -> str:
    if not entry:
        return ""
    fields = read_deck_line(entry)[1]
    words, numbers = fields[:3], fields[3:]
    for solution in solutions(words):
        if solution:
            other = ["".join([str(solution[letter]) for letter in word]) for word in words]
            if other != numbers:
                cause = "%s + %s = %s has a second solution, %s + %s = %s; remove that line"
                return cause % tuple(words + other)
    return ""
