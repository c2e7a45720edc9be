"""A sum as a person sees it: columns, the carries between them, and what one look can tell."""

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    Unknown = str | int  # A letter, or the carry into the column of that number.
    Values = frozenset[int]
    Known = dict[Unknown, Values]

# With more unknown letters than this, a person only compares the least and most a column can be.
MOST_LETTERS_TRIED = 3
DIGITS = frozenset(range(10))
_APART = 1_000_000  # More than any one column can total.
_MOST_REMEMBERED = 20_000

_outcomes: "dict[object, list[Values] | None]" = {}  # Many sums put the same questions.


class Column:
    """left + carry in == right + 10 * carry out. The units column is number 1."""

    def __init__(self, number: int, left: list[str], right: list[str]) -> None:
        self.number = number
        self.left = [word[-number] for word in left if len(word) >= number]
        self.right = [word[-number] for word in right if len(word) >= number]
        # The weights of that rule brought to one side, less the letters that cancel out.
        self.weights: dict[Unknown, int] = OrderedDict()
        for letter in self.left + self.right:
            if weight := self.left.count(letter) - self.right.count(letter):
                self.weights[letter] = weight
        self.letters = set(self.weights)
        self.weights[number] = 1
        self.weights[number + 1] = -10


def still_possible(known: "Known") -> "Known":
    """Crosses off the digits of settled letters, which people do without a word."""
    taken = {min(v) for u, v in known.items() if len(v) == 1 and isinstance(u, str)}
    return {u: v - taken if len(v) > 1 and isinstance(u, str) else v for u, v in known.items()}


def open_letters(columns: list[Column], possible: "Known") -> set[str]:
    return {u for c in columns for u in c.weights if isinstance(u, str) and len(possible[u]) > 1}


def look_at(columns: list[Column], possible: "Known") -> "Known | None":
    """The values that these columns leave to their open unknowns, or None if nothing fits."""
    mentioned = OrderedDict([(u, None) for column in columns for u in column.weights])
    letters = [u for u in mentioned if len(possible[u]) != 1 and isinstance(u, str)]
    unknowns = letters + [u for u in mentioned if len(possible[u]) != 1 and isinstance(u, int)]
    values = tuple([possible[unknown] for unknown in unknowns])
    if not all(values):
        return None
    if len(letters) > MOST_LETTERS_TRIED:
        weights, constant = _rule(columns[:1], unknowns, possible)
        left = _compare_bounds(weights, constant, values)
    else:
        weights, constant = _rule(columns, unknowns, possible)
        question = (weights, constant, values, len(letters))
        if len(_outcomes) > _MOST_REMEMBERED:
            _outcomes.clear()
        if question not in _outcomes:
            _outcomes[question] = _try_cases(*question)
        left = _outcomes[question]
    return None if left is None else OrderedDict(zip(unknowns, left))


def _rule(
    columns: list[Column], unknowns: "list[Unknown]", possible: "Known"
) -> tuple[tuple[int, ...], int]:
    """The unknowns' weights and a constant, which total 0 just when every column does."""
    weights, constant = [0] * len(unknowns), 0
    for index, column in enumerate(columns):
        scale = _APART**index
        for unknown, weight in column.weights.items():
            if unknown in unknowns:
                weights[unknowns.index(unknown)] += scale * weight
            else:
                constant += scale * weight * min(possible[unknown])
    return tuple(weights), constant


def _try_cases(
    weights: tuple[int, ...], constant: int, values: "tuple[Values, ...]", letters: int
) -> "list[Values] | None":
    """The first `letters` values must differ."""
    # Grouping the last letter and the carries by what they add saves trying each with every start.
    split = max(letters - 1, 0)
    ends: dict[int, list[tuple[int, ...]]] = {}
    for total, end in _cases(weights[split:], values[split:]):
        ends.setdefault(-constant - total, []).append(end)
    starts = _cases(weights, values[:split])
    cases = [start + end for total, start in starts for end in ends.get(total, ())]
    fits = [case for case in cases if len(set(case[:letters])) == letters]
    return [frozenset(options) for options in zip(*fits)] if fits else None


def _cases(
    weights: tuple[int, ...], values: "tuple[Values, ...]"
) -> list[tuple[int, tuple[int, ...]]]:
    """Every way to take one value for each unknown, after its weighted total."""
    cases: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for weight, options in zip(weights, values):
        cases = [(total + weight * v, case + (v,)) for total, case in cases for v in options]
    return cases


def _compare_bounds(
    weights: tuple[int, ...], constant: int, values: "tuple[Values, ...]"
) -> "list[Values] | None":
    spans = [sorted((w * min(v), w * max(v))) for w, v in zip(weights, values)]
    least, most = (constant + sum(ends) for ends in zip(*spans))
    left = [
        frozenset(value for value in options if least - low <= -weight * value <= most - high)
        for weight, options, (low, high) in zip(weights, values, spans)
    ]
    return left if all(left) else None
