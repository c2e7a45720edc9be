"""Builds the shipped verbal arithmetic deck from the word list.

Run as `python scripts/build_deck.py`, after any change to the words or to the grading.
"""

from pathlib import Path

from datafile import DATA, fixed_width, write
from unfit import Row, read_unfit, replace_unfit

from levmod.core.games.verbal import LONGEST
from levmod.core.puzzle import GRADES, ROW
from levmod_tools.games.verbal.deck import Card, build_deck

PER_GRADE = 400
SPARES_PER_GRADE = 60


def _length_gap(first: Row, second: Row) -> int:
    return sum(abs(len(a) - len(b)) for a, b in zip(first, second, strict=True))


def _words(longest: int) -> list[str]:
    return [
        word for word in (DATA / "words.txt").read_text("ascii").split() if len(word) <= longest
    ]


def search() -> list[Card]:
    return build_deck(_words(LONGEST), PER_GRADE)


def build(deck: list[Card]) -> dict[Path, bytes]:
    """The contents of each file, with the deck's unfit sums replaced."""
    unfit = read_unfit(_words(ROW))
    # Half of the words send the search down another path, to sums that the deck lacks.
    reserve = build_deck(_words(LONGEST)[::2], SPARES_PER_GRADE)
    cards: dict[Row, Card] = {card.words: card for card in deck + reserve}

    def spares(row: Row) -> list[Row]:
        same_grade: list[Row] = [card.words for card in reserve if card.grade == cards[row].grade]
        return sorted(same_grade, key=lambda spare: _length_gap(spare, row))

    kept = [cards[row] for row in replace_unfit([card.words for card in deck], unfit, spares)]
    return {
        DATA / f"sums-{grade}.txt": fixed_width([c.fields() for c in kept if c.grade == grade])
        for grade in GRADES
    }


if __name__ == "__main__":
    write(build(search()))
