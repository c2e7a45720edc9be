"""What a room is told of the game: its state, and each thing that happens, once."""

from collections.abc import Iterable, Mapping

from levmod.core.round import EXPLODE, READY, SOLVE, SOLVED, STRIKE
from levmod_device.link.client import up_to_date

Report = dict[str, str | int | bool | None]  # A state or an event, as it goes into JSON.
EVENTS = (STRIKE, SOLVE, EXPLODE)


def read_state(status: Mapping[str, str]) -> Report:
    """Only the fields named here are passed on. `key` is not, since it spells out the answer."""
    return {
        "state": status["state"],
        "run": status["run"],
        "round": int(status["round"]),
        "game": status["game"],
        "strikes": int(status["strikes"]),
        "time": int(status["time"]) if status["time"] else None,
        "lockout": int(status["lockout"]),
        "paused": status["paused"] == "1",
        "puzzle": int(status["puzzle"]),
        "puzzles": int(status["puzzles"]),
        "led": status["led"],
        "fault": status["fault"],
    }


def _game(report: Report) -> tuple[object, object]:
    """Rounds are counted afresh in each run of the firmware. RESUME keeps both."""
    return report["run"], report["round"]


class Story:
    """`state` is the last one known, which stays while the module is away."""

    def __init__(self) -> None:
        self.state: Report = {}
        self._last_solved: tuple[object, object] | None = None

    def follow(
        self, status: dict[str, str], heard: Iterable[tuple[str, Mapping[str, str]]]
    ) -> list[Report]:
        """Take a status and the link's events since the last one. Return the events to tell.

        A solve can show in either, or in both. Only the status has one that came while the cable
        was out, and only the link has one that was reset at once.
        """
        before, self.state = self.state, read_state(up_to_date(status))
        if before.get("run") != self.state["run"]:
            heard = []  # They do not say which run they belong to.
        happened = [(name, fields) for name, fields in heard if name in EVENTS]
        if self.state["state"] == SOLVED:
            happened.append((SOLVE, status))
        events = [self._event(name, fields) for name, fields in happened]
        news = [event for event in events if self._is_new(event)]
        return news if before else []  # The room may have been told before the bridge started.

    def is_current(self, event: Report) -> bool:
        """A late event must not reach the next group's game, where a solve could open the lock."""
        return _game(event) == _game(self.state) and self.state["state"] != READY

    def _event(self, name: str, fields: Mapping[str, str]) -> Report:
        counts = {key: int(fields[key]) for key in ("round", "strikes")}
        return {"event_type": name, "run": self.state["run"], **counts}

    def _is_new(self, event: Report) -> bool:
        if event["event_type"] != SOLVE:
            return True
        told, self._last_solved = self._last_solved, _game(event)
        return told != self._last_solved
