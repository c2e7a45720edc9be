"""Makes a deck for DECK_FILE from a user's sums, and from those found among the user's words."""

from collections.abc import Iterable

from levmod.core.games.verbal import LONGEST
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod.core.problem import Problem
from levmod_tools.games.verbal.deck_search import Card, in_order
from levmod_tools.games.verbal.own_sums import identity, is_sum

_HEADER = "# levmod deck, format 1: a grade, two words, their sum, and the three numbers\n"


def sums_and_rest(texts: Iterable[str]) -> tuple[list[str], list[str]]:
    sums: list[str] = []
    rest: list[str] = []
    for text in texts:
        (sums if is_sum(text) else rest).append(text)
    if len(sums) > MAX_DECK:
        raise Problem(f"has {len(sums):,} sums; the limit is {MAX_DECK:,}")
    return sums, rest


def with_room_for(own: list[Card], found: list[Card]) -> list[Card]:
    """All of the user's sums, and as many of the others as the board can take."""
    taken = {identity(card.words) for card in own}
    return (own + [card for card in found if identity(card.words) not in taken])[:MAX_DECK]


def deck_text(cards: list[Card]) -> str:
    return _HEADER + "".join(f"{card.grade} {card.fields()}\n" for card in in_order(cards))


def why_none(sums: int, words: int) -> str:
    if sums:
        return f"none of its {sums} sum(s) can be dealt"
    return (
        f"no puzzle can be made from its {words} word(s) of up to {LONGEST} letters; "
        "few sums have exactly one solution, so give 50 or more, short ones above all"
    )
