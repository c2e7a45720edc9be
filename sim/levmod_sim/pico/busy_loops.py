"""Makes a loop that touches no hardware cost time, so that `while True: pass` cannot hang us.

The simulator regains control only when the firmware spends time. Counting slows a loop down, so
only the files that differ from the released ones are counted.
"""

import ast

from levmod_sim.pico.clock import US, Clock

COUNTER = "__turn__"
_FREE_TURNS = 100_000
_TURN = 10 * US


class Counter:
    """What COUNTER names. A loop that ends in good time costs nothing, as in any other file."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._turns = self._since = 0

    def __call__(self) -> None:
        if self._clock.now != self._since:
            self._turns, self._since = 0, self._clock.now
        self._turns += 1
        if self._turns == _FREE_TURNS:
            self._clock.spend(_FREE_TURNS * _TURN)


def counted(tree: ast.Module) -> ast.Module:
    """With a call of COUNTER at the top of each `while`."""
    for loop in [node for node in ast.walk(tree) if isinstance(node, ast.While)]:
        call = ast.Expr(ast.Call(ast.Name(COUNTER, ast.Load()), [], []))
        loop.body.insert(0, ast.copy_location(call, loop))
    return ast.fix_missing_locations(tree)
