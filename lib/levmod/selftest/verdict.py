"""The test's last screens: the verdict, and any settings lines a piece at a time."""

from levmod.core.keys import GIVE_UP_MS
from levmod.core.text import capitals
from levmod.parts.displays import Displays
from levmod.selftest.keypad import POLL_MS, Contacts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator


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
) -> "Generator[int, None, bool]":
    """Go round the verdict and the pieces until * is held, or with no pieces until any key.

    Say whether D was held instead, which asks to forget the wiring. The entry numbers each piece.
    """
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
        legend = contacts.legend(joined[0]) if len(joined) == 1 else ""
        yield from contacts.await_release()
        held = legend if contacts.ms >= GIVE_UP_MS else ""
        if held in ("*", "D") or not pieces:
            return held == "D"
        at = (at + (-1 if legend == "*" else 1)) % (len(pieces) + 1)
