"""Shows settings lines a piece at a time, for a builder to copy down."""

from levmod.core.keys import GIVE_UP_MS, KEYS, START
from levmod.core.text import capitals
from levmod.parts.displays import Displays
from levmod.selftest.keypad import POLL_MS, Contacts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


def rows(line: str, width: int) -> list[str]:
    """Whole words where they fit. As in the game, a dot says that a word goes on."""
    found: list[str] = []
    for word in capitals(line).split():
        if found and len(found[-1] + " " + word) <= width:
            found[-1] += " " + word
        else:
            while len(word) > width:
                found.append(word[:width] + ".")
                word = word[width:]
            found.append(word)
    return found


def page(
    lines: list[str], displays: Displays, contacts: Contacts, show_verdict: "Callable[[], None]"
) -> "Iterator[int]":
    """Go round the verdict and the pieces until START is held. The entry numbers each piece."""
    pieces = []
    for number, line in enumerate(lines, 1):
        found = rows(line, displays.width()) + [""]
        for at in range(0, len(found) - 1, 2):
            pieces.append((found[at], found[at + 1], "%d-%d" % (number, at // 2 + 1)))
    at = 0
    while True:
        joined = None
        while not joined:
            if at:
                displays.show(*pieces[at - 1])
            else:
                show_verdict()
            yield POLL_MS
            joined = contacts.joined()
        back = joined == [contacts.pairs[KEYS.index(START)]]
        yield from contacts.await_release()
        if back and contacts.ms >= GIVE_UP_MS:
            return
        at = (at + (-1 if back else 1)) % (len(pieces) + 1)
