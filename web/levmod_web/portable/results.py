"""The evening's results. They outlast a restart of the module, which forgets its own."""

from levmod.core.round import PLAYING, SOLVED
from levmod_web.portable.module import View

MAX_LISTED = 100


class Results:
    def __init__(self) -> None:
        self._counted: View | None = None
        self._table: View = {"played": 0, "solved": 0, "rounds": []}

    def follow(self, view: View) -> View:
        """Take every view. It gives the totals, and the latest outcomes from the newest back."""
        outcome, table = view["outcome"], self._table
        if view["status"]["state"] == PLAYING:
            self._counted = None
        elif outcome and outcome != self._counted:
            self._counted = outcome
            rounds = [outcome | {"number": table["played"] + 1}] + table["rounds"]
            self._table = {
                "played": table["played"] + 1,
                "solved": table["solved"] + (outcome["state"] == SOLVED),
                "rounds": rounds[:MAX_LISTED],
            }
        return self._table
