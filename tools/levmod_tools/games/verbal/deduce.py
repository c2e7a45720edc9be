"""Solves a puzzle as a person would: by columns and carries, guessing only when stuck."""

from collections import OrderedDict

from levmod_tools.games.verbal.columns import (
    DIGITS,
    MOST_LETTERS_TRIED,
    Column,
    look_at,
    open_letters,
    still_possible,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from levmod_tools.games.verbal.columns import Known, Unknown, Values

    Proof = list["Step | Guesses"]

_GUESSES_COMPARED = 3  # Unknowns that are weighed up before one is guessed.


class Step:
    """What one or two columns show or, with no columns, what crossing off taken digits shows."""

    def __init__(self, columns: list[Column], facts: "Known") -> None:
        self.columns = columns
        self.facts = facts
        self.impossible = not facts or not all(facts.values())
        self.settles = not facts or 1 in map(len, facts.values())


class Guesses:
    """Values of one unknown that each lead to an impossible step, and the value left over."""

    impossible = False

    def __init__(self, unknown: "Unknown", wrong: list[tuple[int, "Proof"]], value: int) -> None:
        self.unknown = unknown
        self.wrong = wrong
        self.value = value
        self.options = frozenset([value] + [other for other, _ in wrong])
        self.facts = {unknown: frozenset([value])}


class TooManyGuessesError(Exception):
    pass


def learn(known: "Known", facts: "Known") -> "Known":
    return dict(known) | {unknown: frozenset(known[unknown] & facts[unknown]) for unknown in facts}


def given(known: "Known", unknown: "Unknown", value: int) -> "Known":
    return learn(known, {unknown: frozenset([value])})


def failed(proof: "Proof") -> bool:
    return bool(proof) and proof[-1].impossible


def every_step(proof: "Proof") -> "Iterator[Step | Guesses]":
    for step in proof:
        if isinstance(step, Guesses):
            for _, refutation in step.wrong:
                yield from every_step(refutation)
        yield step


class Deducer:
    """For the sum in which the words of `left` add up to the same as those of `right`."""

    def __init__(self, left: list[str], right: list[str]) -> None:
        words = left + right
        width = max(map(len, words))
        self._columns = [Column(number, left, right) for number in range(1, width + 1)]
        self.leading = sorted({word[0] for word in words if len(word) > 1})
        # What the rules alone tell. Its order settles which of two like steps comes first.
        self.start: Known = OrderedDict()
        for letter in "".join(words):
            self.start[letter] = DIGITS - {0} if letter in self.leading else DIGITS
        # Several words on the right can carry more than the left does, which makes it negative.
        carries = frozenset(range(min(0, 1 - len(right)), max(1, len(left))))
        for number in range(1, width + 2):
            self.start[number] = carries if 1 < number <= width else frozenset([0])
        self._guesses_left = 0
        self._seen: dict[object, Step | None] = {}  # Most steps leave most columns as they were.

    def without_guessing(self) -> "Proof":
        return self._follow(self.start)[0]

    def prove(self, solution: dict[str, int] | None, max_guesses: int) -> "Proof":
        """Shows that this is the only solution or, given None, that there is none.

        The solution only says which of a guess's values to leave for last.
        """
        self._guesses_left = max_guesses
        truth: dict[Unknown, int] | None = None
        if solution is not None:
            truth = {1: 0}
            truth.update(solution.items())
            for column in self._columns:
                total = sum(w * truth.get(u, 0) for u, w in column.weights.items())
                truth[column.number + 1] = total // 10
        return self._prove(self.start, truth)

    def _prove(self, known: "Known", truth: "dict[Unknown, int] | None") -> "Proof":
        proof, known = self._follow(known)
        if failed(proof) or all(len(v) == 1 for u, v in known.items() if isinstance(u, str)):
            return proof
        if not self._guesses_left:
            raise TooManyGuessesError
        unknown, values = self._choose_guess(known)
        last = truth[unknown] if truth else values[-1]
        self._guesses_left -= len(values) - 1
        if self._guesses_left < 0:
            raise TooManyGuessesError
        wrong = [
            (value, self._prove(given(known, unknown, value), None))
            for value in sorted(set(values) - {last})
        ]
        rest = self._prove(given(known, unknown, last), truth)
        return proof + [Guesses(unknown, wrong, last)] + rest

    def _choose_guess(self, known: "Known") -> tuple["Unknown", list[int]]:
        """One of the unknowns with fewest values, and its values, the quickest to fail first."""
        possible = still_possible(known)
        ranked = sorted(
            (len(possible[u]), -sum(u in column.weights for column in self._columns), place, u)
            for place, u in enumerate(self.start)
            if len(possible[u]) > 1
        )
        choices = []
        for _, _, _, unknown in ranked[:_GUESSES_COMPARED]:
            outcomes = []
            for value in possible[unknown]:
                proof, after = self._follow(given(known, unknown, value))
                doubt = 0 if failed(proof) else sum(len(v) - 1 for v in after.values())
                outcomes.append((doubt, len(proof), value))
            effort = sum(doubt + 4 for doubt, _, _ in outcomes)
            choices.append((effort, unknown, [value for _, _, value in sorted(outcomes)]))
        return min(choices, key=lambda choice: choice[0])[1:]

    def _follow(self, known: "Known") -> tuple["Proof", "Known"]:
        """Takes the easiest step again and again, until there is none or one is impossible."""
        proof: Proof = []
        while not failed(proof) and (step := self._easiest_step(known)):
            proof.append(step)
            known = learn(known, step.facts)
        return proof, known

    def _easiest_step(self, known: "Known") -> Step | None:
        possible = still_possible(known)
        cornered = [u for u in self.start if len(possible[u]) <= 1 < len(known[u])]
        if cornered:
            letter = min(cornered, key=lambda u: len(possible[u]))
            return Step([], {letter: possible[letter]})
        # People start at the left, where the carry says most.
        singles = [[column] for column in reversed(self._columns)]
        return self._best(singles, possible) or self._best(self._pairs(possible), possible)

    def _best(self, views: list[list[Column]], possible: "Known") -> Step | None:
        """The view with fewest open letters that settles something, or else narrows something."""
        narrowing = None
        unsettled = {u for u, v in possible.items() if len(v) > 1 and isinstance(u, str)}
        ranked = [
            (len(unsettled & (view[0].letters | view[-1].letters)), place, view)
            for place, view in enumerate(views)
        ]
        for _, _, columns in sorted(ranked):
            state = (tuple(columns), tuple([possible[u] for c in columns for u in c.weights]))
            if state not in self._seen:
                self._seen[state] = _step_from(columns, possible)
            step = self._seen[state]
            if step and step.settles:
                return step
            narrowing = narrowing or step
        return narrowing

    def _pairs(self, possible: "Known") -> list[list[Column]]:
        """Columns with enough letters in common that a person would put one into the other."""
        letters = [(column, open_letters([column], possible)) for column in self._columns]
        return [
            [first, second]
            for first, these in letters
            for second, those in letters[first.number :]
            if len(these & those) >= 2 and len(these | those) <= MOST_LETTERS_TRIED
            if all(len(possible[c.number + i]) <= 3 for c in (first, second) for i in (0, 1))
        ]


def _step_from(columns: list[Column], possible: "Known") -> Step | None:
    left = look_at(columns, possible)
    if left is None:
        return Step(columns, {})
    facts = [(u, _as_noted(u, v, possible[u])) for u, v in left.items() if v != possible[u]]
    return Step(columns, OrderedDict(facts)) if facts else None


def _as_noted(unknown: "Unknown", left: "Values", before: "Values") -> "Values":
    """A person notes "not 9" when that is shorter than the digits that remain."""
    ruled_out = before - left
    if isinstance(unknown, str) and len(ruled_out) < len(left) > 3:
        return DIGITS - ruled_out
    return left
