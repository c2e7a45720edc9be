"""What a worker asks of MicroPython: whatever is too slow to do between two passes of the loop."""

from levmod.core.options import MAX_RULE_SEED
from levmod.core.problem import Problem
from levmod.core.puzzle import ORIGINAL
from levmod.core.text import read_number
from levmod_tools.games.debrief import illustrated
from levmod_tools.games.seeded import seeded_parts
from levmod_web.one_file.runtime.calls import server


def manual_parts(rule_seed: str) -> object:
    """The seed is as an address gave it."""
    try:
        return seeded_parts(read_number(rule_seed, ORIGINAL, MAX_RULE_SEED))
    except Problem as problem:
        raise Problem(problem.message, "RULE_SEED") from None


serve = server(illustrated, manual_parts)
