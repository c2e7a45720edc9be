"""Solves FIRST + SECOND = TOTAL in steps that are short enough for the module's loop.

The words fold into one weight a letter, so that the sum is sum(weight * digit) == 0. The search
takes the heaviest letter first, and tries only the digits that the lighter letters could balance.
With words that fit the displays, no number outgrows the board's small integers.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_MOVES_A_STEP = 6


def solutions(
    words: "Sequence[str]", fixed: "dict[str, int] | None" = None
) -> "Iterator[dict[str, int] | None]":
    """Yields each solution as a digit for each letter, and None after every short step.

    `fixed` gives some of the letters their digits in advance.
    """
    weights: dict[str, int] = {}
    for word, sign in zip(words, (1, 1, -1)):
        place = sign * 10 ** len(word)
        for letter in word:
            place //= 10
            weights[letter] = weights.get(letter, 0) + place
        yield None
    if len(weights) > 10:
        return
    fixed = fixed or {}
    leading = [word[0] for word in words if len(word) > 1]
    ranks = [(letter not in fixed, -abs(weights[letter]), letter) for letter in weights]
    letters = [rank[-1] for rank in sorted(ranks)]
    yield None

    # A letter's weight, its lowest and highest digit, and the least and most that later ones add.
    levels: list[tuple[int, int, int, int, int]] = []
    least = most = 0
    for letter in reversed(letters):
        weight = weights[letter]
        low = max(int(letter in leading), fixed.get(letter, 0))
        high = fixed.get(letter, 9)
        levels.insert(0, (weight, low, high, least, most))
        least += min(weight * low, weight * high)
        most += max(weight * low, weight * high)
        yield None
    for digits in _search(levels):
        yield dict(zip(letters, digits)) if digits else None


def _search(levels: list[tuple[int, int, int, int, int]]) -> "Iterator[list[int] | None]":
    """A move gives the next letter its first digit, or an earlier letter its next."""
    size = len(levels)
    digits = [0] * size
    highs = [0] * size
    taken = [False] * 10
    depth = needed = moves = 0
    forwards = True
    while depth >= 0:
        weight, digit, high, least, most = levels[depth]
        if not forwards:
            digit, high = digits[depth], highs[depth]
            taken[digit] = False
            needed += weight * digit
            digit += 1
        elif weight > 0:
            digit = max(digit, -((most - needed) // weight))
            high = min(high, (needed - least) // weight)
        elif weight < 0:
            digit = max(digit, -((least - needed) // weight))
            high = min(high, (needed - most) // weight)
        elif not least <= needed <= most:  # The letter cancels out, so no digit of it can help.
            high = -1
        while digit <= high and taken[digit]:
            digit += 1
        forwards = digit <= high
        if forwards:
            digits[depth], highs[depth] = digit, high
            taken[digit] = True
            needed -= weight * digit
        depth += 1 if forwards else -1
        if depth == size:
            yield digits
            depth -= 1
            forwards = False
        moves += 1
        if moves % _MOVES_A_STEP == 0:
            yield None
