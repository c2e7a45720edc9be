"""From two words and the edgework to the answer."""

from levmod.core import distance
from levmod.core.edgework import Edgework
from levmod.core.entry import MODULUS
from levmod.core.games.levenshtein import Working, read_game_word
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import ORIGINAL
from levmod_tools.games.levenshtein import reseeded
from levmod_tools.games.levenshtein.edits import DELETE, INSERT, KEEP, path
from levmod_tools.games.levenshtein.slips import slips
from levmod_tools.games.working import Debrief, Slip, counted, step


def work_out(words: list[str], edgework: Edgework, rule_seed: int) -> tuple[Debrief, list[Slip]]:
    """Beside the keys of every debrief, it gives these.

    edgework    in tidy shorthand
    distance    3
    table       table[i][j] is the distance from words[0][:i] to words[1][:j]
    path        [[0, 0], [1, 1], ...]: the [i, j] of one cheapest way, from corner to corner
    edits       [{"move": "substitute", "text": "Change S to K", "word": "KITTING", "at": 0}],
                `distance` of them. `move` may also be "insert" or "delete". `word` is the word
                after the edit, and `at` the index in it of the new letter or of the gap.
    """
    if len(words) != 2:
        raise Problem(f"{quote(' '.join(words))} must be two words")
    first, second = map(read_game_word, words)
    table = distance.table(first, second)
    working = Working(table[-1][-1], edgework)
    first_step = step("LD", working.ld, f"{counted(working.ld, 'edit')} from {first} to {second}")
    if rule_seed == ORIGINAL:
        later, likely = _adjustments(working, edgework), slips(working, edgework)
    else:
        later, likely = reseeded.work_out(working, edgework, rule_seed)
    result = {
        "words": [first, second],
        "edgework": str(edgework),
        "distance": working.ld,
        "table": table,
        "path": [[0, 0]] + [[i, j] for _, i, j in path(first, second)],
        "edits": _edits(first, second),
        "steps": [first_step] + later,
        "answer": later[-1]["value"],
    }
    return result, likely


def _adjustments(working: Working, edgework: Edgework) -> list[dict[str, object]]:
    serial = edgework.serial
    if working.l_and_d:
        return [step("Answer", working.answer, f"LD itself, as {serial} holds both L and D")]
    batteries = counted(edgework.batteries, "battery", "batteries")
    if not edgework.batteries:
        batteries = f"{working.multiplier}, as there are no batteries"
    ports = counted(working.port_types, "port type")
    indicators = counted(working.indicators, "indicator")
    shared = [digit for digit in str(working.digit_sum) if digit in serial]
    decoy = f"the serial's digits total {working.digit_sum}, "
    decoy += "so Y unchanged" if working.z == working.y else f"and {shared[0]} is in it, so Y - 1"
    return [
        step("X", working.x, f"{working.ld} x {batteries}"),
        step("Y", working.y, f"{working.x} + ({ports} x {indicators})"),
        step("Z", working.z, f"a decoy, never used: {decoy}", decoy=True),
        step("Answer", working.answer, f"Y mod {MODULUS}, as {serial} lacks {_lacks(serial)}"),
    ]


def _lacks(serial: str) -> str:
    return " and ".join(letter for letter in "LD" if letter not in serial)


def _edits(first: str, second: str) -> list[dict[str, object]]:
    """The edits along the cheapest path, from left to right."""
    found: list[dict[str, object]] = []
    for move, i, j in path(first, second):
        if move == KEEP:
            continue
        if move == DELETE:
            text, at = f"Delete {first[i - 1]}", j
        elif move == INSERT:
            text, at = f"Insert {second[j - 1]}", j - 1
        else:
            text, at = f"Change {first[i - 1]} to {second[j - 1]}", j - 1
        found.append({"move": move, "text": text, "word": second[:j] + first[i:], "at": at})
    return found
