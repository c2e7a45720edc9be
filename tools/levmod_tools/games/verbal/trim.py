"""Cuts a proof down to the facts that its conclusion needs."""

from collections import OrderedDict

from levmod_tools.games.verbal.columns import look_at, still_possible
from levmod_tools.games.verbal.deduce import Guesses, Step, failed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod_tools.games.verbal.columns import Known, Unknown, Values
    from levmod_tools.games.verbal.deduce import Proof

    Fact = tuple[Unknown, Values]


def trim(proof: "Proof", start: "Known") -> "Proof":
    """Keeps what leads to an impossible end or, if there is none, to each settled letter."""
    goal = [] if failed(proof) else _facts(proof)
    return _trim(proof, start, [], {(u, v) for u, v in goal if isinstance(u, str) and len(v) == 1})


def _facts(proof: "Proof") -> list["Fact"]:
    return [fact for step in proof for fact in step.facts.items()]


def _trim(proof: "Proof", start: "Known", outer: list["Fact"], needed: set["Fact"]) -> "Proof":
    """Works backwards, adding to `needed` the earlier facts that each kept step rests on."""
    kept: Proof = []
    for index in reversed(range(len(proof))):
        step, earlier = proof[index], outer + _facts(proof[:index])
        facts = [fact for fact in step.facts.items() if step.impossible or fact in needed]
        if not step.impossible:
            if not facts:
                continue
            needed.difference_update(facts)
        if isinstance(step, Step):
            kept.insert(0, Step(step.columns, OrderedDict(facts)))
        else:
            wrong = []
            for value, refutation in step.wrong:
                supposed = (step.unknown, frozenset([value]))
                inner = needed.intersection(earlier)
                wrong.append((value, _trim(refutation, start, earlier + [supposed], inner)))
                needed |= inner.intersection(earlier)
            kept.insert(0, Guesses(step.unknown, wrong, step.value))
        premises = set(earlier)
        for fact in reversed(earlier):  # Drop each fact that the step can do without.
            if fact not in needed and _follows(kept[0], start, premises - {fact}):
                premises.discard(fact)
        needed |= premises
    return kept


def _follows(step: Step | Guesses, start: "Known", premises: set["Fact"]) -> bool:
    known = dict(start)
    for unknown, values in premises:
        known[unknown] = frozenset(known[unknown] & values)
    possible = still_possible(known)
    if isinstance(step, Guesses):
        return possible[step.unknown] <= step.options
    if any(len(possible[u]) == 1 < len(known[u]) for c in step.columns for u in c.weights):
        return False  # The column would show a digit that no sentence has given.
    left = look_at(step.columns, possible) if step.columns else {}
    if left is None or not step.facts:
        return left is None
    return all(left.get(u, possible[u]) <= values for u, values in step.facts.items())
