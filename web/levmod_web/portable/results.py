"""The evening's results. They outlast a restart of the module, which forgets its own."""

from levmod.core.round import EXPLODED, PLAYING, READY, SOLVED
from levmod_web.portable.module import View

MAX_LISTED = 100

_BOMBS_ENDINGS = {"defused": SOLVED, "exploded": EXPLODED}


class Results:
    """Each round is its outcome, with `number`, `best`, and `unranked`: why it can be no best."""

    def __init__(self) -> None:
        self._counted: View | None = None
        self._in_play: View | None = None  # The latest view of a round that has not been counted.
        self._armed_at: float | None = None
        self._quickest: dict[object, View] = {}
        self._table: View = {"played": 0, "solved": 0, "rounds": [], "over": False}

    def follow(self, view: View, ms: float) -> View:
        """Take every view. It gives the totals, and the latest rounds from the newest back.

        `over` says that the newest is the one whose ending the page now shows.
        """
        bomb = view.get("bomb")
        if view["status"]["state"] == PLAYING and (not bomb or bomb["state"] == "running"):
            self._in_play, self._counted = view, None
        if bomb:
            ended = self._follow_bomb(view, ms)
            over = bomb["state"] in _BOMBS_ENDINGS
        else:
            ended = self._follow_module(view)
            over = bool(view["outcome"])
        if ended:
            self._count(ended, _why_unranked(ended, view))
            self._in_play, self._counted = None, ended
        over = over and self._counted is not None
        if over != self._table["over"]:
            self._table = self._table | {"over": over}
        return self._table

    def _follow_module(self, view: View) -> View | None:
        status = view["status"]
        outcome: View | None = view["outcome"]
        if not status.get("linked"):
            return outcome if outcome != self._counted else None
        if not self._in_play:  # A module that rejoins a bomb is told of a solve that is past.
            return None
        if status["state"] == READY and not outcome:  # That is all that wires tell of an explosion.
            return _cut_short(self._in_play) | {"state": READY, "cause": "stopped"}
        return outcome

    def _follow_bomb(self, view: View, ms: float) -> View | None:
        """A stand-in bomb knows how its game went, whatever the module was told or has lost."""
        state = view["bomb"]["state"]
        if state == "running":
            if self._armed_at is None:
                self._armed_at = ms
            return None
        armed_at, self._armed_at = self._armed_at, None
        if armed_at is None or state not in _BOMBS_ENDINGS or not self._in_play:
            return None
        ended = _cut_short(self._in_play) | {
            "state": _BOMBS_ENDINGS[state],
            "strikes": view["status"]["strikes"],
            "taken": int(ms - armed_at) // 1000,
        }
        if state == "defused":
            return ended | {"cause": "", "solved": ended["puzzles"]}
        return ended | {"cause": "strikes" if view["time"] else "time"}

    def _count(self, outcome: View, unranked: str) -> None:
        table = self._table
        round: View = outcome | {"number": table["played"] + 1, "unranked": unranked}
        if round["state"] == SOLVED and not unranked:
            bomb = (round["game"], round["difficulty"], round["puzzles"])
            if bomb not in self._quickest or round["taken"] < self._quickest[bomb]["taken"]:
                self._quickest[bomb] = round
        best = [each["number"] for each in self._quickest.values()]
        rounds = [round] + table["rounds"][: MAX_LISTED - 1]
        self._table = table | {
            "played": round["number"],
            "solved": table["solved"] + (round["state"] == SOLVED),
            "rounds": [each | {"best": each["number"] in best} for each in rounds],
        }


def _cut_short(view: View) -> View:
    """What is known of a round from the last view of it in play."""
    status, choices = view["status"], view["choices"]
    return {
        "game": choices["game"],
        "difficulty": choices["difficulty"],
        "practice": choices["practice"],
        "puzzles": status["puzzles"],
        "solved": status["puzzle"] - 1,
        "strikes": status["strikes"],
        "taken": None,
    }


def _why_unranked(outcome: View, view: View) -> str:
    if "bomb" in view or view["status"]["linked"]:
        return "linked"
    if not view["choices"]["time"]:
        return "untimed"
    return "unanswered" if outcome["solved"] < outcome["puzzles"] else ""
