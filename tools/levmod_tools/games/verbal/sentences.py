"""Puts the deductions that solve a puzzle into sentences.

A line that starts with "Guess" holds only while that guess stands. Every other line is true of
every solution.
"""

from levmod_tools.games.verbal.columns import DIGITS, Column, still_possible
from levmod_tools.games.verbal.deduce import (
    Deducer,
    Guesses,
    Step,
    TooManyGuessesError,
    given,
    learn,
)
from levmod_tools.games.verbal.trim import trim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from levmod_tools.games.verbal.columns import Known, Unknown, Values
    from levmod_tools.games.verbal.deduce import Proof

# Past these, nobody would follow the working, and only the search's result is given.
MAX_WORDS = 50
MAX_COLUMNS = 20
MAX_GUESSES = 40


def working(
    written: str, left: list[str], right: list[str], solutions: list[dict[str, int]]
) -> list[str]:
    """The sum as it is written, the words of each side, and up to two of its solutions."""
    if len(solutions) == 1:
        digits = "".join(str(solutions[0].get(character, character)) for character in written)
        result = f"The only solution is {digits}."
    else:
        result = "There is more than one solution." if solutions else "There is no solution."
    if len(left + right) > MAX_WORDS or max(map(len, left + right)) > MAX_COLUMNS:
        return ["This sum is too big to work by hand, so a search gives the result.", result]

    deducer = Deducer(left, right)
    opening, ending = ["Number the columns from the right."], [result]
    if len(right) > 1:
        opening += ["A carry here is the left side's less the right side's, so it can be negative."]
    if deducer.leading:
        opening += [f"No number starts with 0, so {_listed(deducer.leading, 'and')} cannot be 0."]
    if len(solutions) > 1:
        proof = deducer.without_guessing()
    else:
        try:
            proof = deducer.prove(solutions[0] if solutions else None, MAX_GUESSES)
            proof = trim(proof, deducer.start)
        except TooManyGuessesError:
            proof = deducer.without_guessing()
            ending.insert(0, f"The rest takes over {MAX_GUESSES} guesses, so a search finishes it.")
    return opening + list(_sentences(proof, deducer.start, "")) + ending


def _sentences(proof: "Proof", known: "Known", guess: str) -> "Iterator[str]":
    """`guess` names the guess that these steps depend on, if any."""
    number = 0
    for step in proof:
        if isinstance(step, Guesses):
            options = _fact(step.unknown, step.options)
            yield f"{guess}: {options}; try each." if guess else f"Now {options}; try each."
            for value, refutation in step.wrong:
                number += 1
                name = f"{guess}.{number}" if guess else f"Guess {number}"
                yield f"{name}: suppose that {_name(step.unknown)} is {value}."
                yield from _sentences(refutation, given(known, step.unknown, value), name)
            text = f"that leaves {step.value} for {_name(step.unknown)}"
        else:
            text = _step(step, still_possible(known))
        if guess:
            yield f"{guess} fails: {text}." if step.impossible else f"{guess}: {text}."
        else:
            yield f"{text[0].upper()}{text[1:]}."
        known = learn(known, step.facts)


def _step(step: Step, possible: "Known") -> str:
    if not step.columns:
        ((letter, values),) = step.facts.items()
        if not values:
            return f"no free digit is left for {letter}"
        return f"the only free digit left for {letter} is {min(values)}"
    seen = " and ".join(f"column {c.number} reads {_reading(c, possible)}" for c in step.columns)
    if step.impossible:
        return f"{seen}, which cannot be"
    return f"{seen}, so {_listed([_fact(*fact) for fact in step.facts.items()], 'and')}"


def _reading(column: Column, possible: "Known") -> str:
    """The column's rule, with every value known so far filled in."""
    left, right = _terms(column.left, possible), _terms(column.right, possible)
    carry_in, carry_out = possible[column.number], possible[column.number + 1]
    if carry_in != {0}:
        left.append("carry" if len(carry_in) > 1 else str(min(carry_in)))
    tens = [str(10 * carry) for carry in sorted(carry_out)]
    if len(tens) > 3:
        right.append("a multiple of 10")
    elif len(tens) > 1:
        right.append(f"({_listed(tens, 'or')})")
    elif carry_out != {0}:
        right += tens
    return f"{' + '.join(left) or 0} = {' + '.join(right) or 0}".replace("+ -", "- ")


def _terms(letters: list[str], possible: "Known") -> list[str]:
    shown = [str(min(possible[c])) if len(possible[c]) == 1 else c for c in letters]
    if len(shown) <= 4:
        return shown
    counts = [(term, shown.count(term)) for at, term in enumerate(shown) if term not in shown[:at]]
    return [term if times == 1 else f"{times} * {term}" for term, times in counts]


def _fact(unknown: "Unknown", values: "Values") -> str:
    if isinstance(unknown, str) and 6 <= len(values) < len(DIGITS):
        return f"{unknown} is not {_listed([str(d) for d in sorted(DIGITS - values)], 'or')}"
    if len(values) > 3 and max(values) - min(values) + 1 == len(values):
        return f"{_name(unknown)} is from {min(values)} to {max(values)}"
    return f"{_name(unknown)} is {_listed([str(value) for value in sorted(values)], 'or')}"


def _name(unknown: "Unknown") -> str:
    return unknown if isinstance(unknown, str) else f"the carry into column {unknown}"


def _listed(items: list[str], joint: str) -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else items[0]
