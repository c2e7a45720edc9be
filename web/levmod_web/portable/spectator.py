"""Follows the game over the link, and picks out what the defuser may see of it."""

from levmod.core.games import GAMES
from levmod.core.problem import Problem
from levmod.core.round import EXPLODED, PLAYING, READY, SOLVED
from levmod.link import SELFTEST
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client, Refusal
from levmod_web.portable import casing, choices
from levmod_web.portable.module import NO_ROUND, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # Explains a puzzle from its game, words, edgework, question, wrong entries and rule seed.
    Explainer = Callable[[str, list[str], str, str, list[str], int], View]

_USES_EDGEWORK = {game.name: game.uses_edgework for game in GAMES}
_BETWEEN_ROUNDS = (READY, SOLVED, EXPLODED)
_ROWS = 2
_REPLY_MS = 2500  # A stuck bus stalls the board for a second.


class Spectator:
    """Make a new one whenever the board may have restarted, since rounds count from 1 again."""

    def __init__(self, client: Client, debrief: "Explainer") -> None:
        self._client = client
        self._debrief = debrief
        self._moment: tuple[str, str, bool] | None = None
        self._round = NO_ROUND
        self._card = 0
        self._puzzle = ("", "")
        self._paged = False
        self._findings: list[str] = []
        self.hello = client.ask("hello", _REPLY_MS)
        self._linked = self.hello["link"] != "none"
        reply = self._ask("choices")
        if "rule_seed" not in reply:
            raise DeviceError("this firmware is too old for the page; update the module with flash")
        self._choices = choices.read(reply)

    def act(self, action: str, target: str) -> None:
        """`leave-selftest`, `new-game` or `choose`. None touches a round in play, or a room's."""
        state = self._client.ask("status", _REPLY_MS)["state"]
        if action == "leave-selftest" and state == SELFTEST:
            self._ask("reset")
        elif action in ("new-game", "choose") and state in _BETWEEN_ROUNDS:
            if self._choices["locked"]:
                return
            self._ask("reset")
            if action == "choose":
                choices.make(self._ask, target)

    def look(self) -> View:
        self._client.events.clear()  # The status covers whatever they told.
        status = self._client.ask("status", _REPLY_MS)
        state = status["state"]
        moment = (status["round"], state, status["time"] == "0")
        moved_on, self._moment = moment != self._moment, moment
        if moved_on or state == READY:
            self._choices = choices.read(self._client.ask("choices", _REPLY_MS))
        if moved_on:
            self._round = self._read_round(status)
        elif state == READY and self._round["outcome"] and not self._ask("puzzle"):
            self._round = NO_ROUND  # A round that was given up is kept only until a choice.
        self._note_findings(state)
        self._note_pages(status)
        shown = {
            "state": state,
            "round": int(status["round"]),
            "game": status["game"],
            "edgework": _USES_EDGEWORK.get(status["game"], True),
            "puzzle": max(int(status["puzzle"]), 1),
            "puzzles": int(status["puzzles"]),
            "card": self._card if self._round["casing"] else 0,
            "paged": self._paged,
            "paused": status["paused"] == "1",
            "lockedOut": status["lockout"] != "0",
            "strikes": int(status["strikes"]),
            "fault": status["fault"],
            "linked": self._linked,
            "log": list(self._client.log),
        }
        return self._round | {
            "status": shown,
            "time": int(status["time"]) if status["time"] else None,
            "led": status["led"],
            "choices": self._choices,
            "findings": self._findings,
        }

    def _ask(self, command: str) -> dict[str, str]:
        try:
            return self._client.ask(command, _REPLY_MS)
        except Refusal:
            return {}

    def _note_pages(self, status: dict[str, str]) -> None:
        """Whether the puzzle in play has more words than there are rows to show them."""
        puzzle = (status["round"], status["puzzle"])
        if status["state"] == PLAYING and puzzle != self._puzzle:
            self._puzzle = puzzle
            self._paged = len(self._ask("puzzle").get("words", "").split()) > _ROWS

    def _note_findings(self, state: str) -> None:
        """The self-test's faults, and the settings that mend them, stay until the next round."""
        log = self._client.log
        if state == SELFTEST:
            self._findings = [line for line in log if line.startswith("FAULT ") or " = " in line]
            return
        log.clear()
        if state == PLAYING:
            self._findings = []

    def _read_round(self, status: dict[str, str]) -> View:
        last = self._ask("puzzle")
        if last.get("round") != status["round"]:  # There is none, or a real key has dealt anew.
            return NO_ROUND
        try:
            view = NO_ROUND | {"casing": casing.widgets(last["edgework"])}
        except Problem:  # A modded bomb's edgework, which the shorthand cannot spell.
            return NO_ROUND
        self._card = int(last["card"])
        goes_on = self._choices["reward"] and last.get("cause") == "strikes"  # As a room's does.
        if status["state"] == PLAYING or goes_on:
            return view
        view["outcome"] = self._outcome(status, last)
        if self._choices["reward"] and status["state"] != SOLVED:
            return view  # An escape room keeps the answer back, for another try.
        earlier = [self._ask(f"puzzle {k}") for k in range(1, int(last["puzzle"]))]
        if any(puzzle.get("round") != status["round"] for puzzle in earlier):
            return NO_ROUND
        return view | {
            "debrief": self._explain(last),
            "earlier": [self._explain(puzzle) for puzzle in earlier],
        }

    def _explain(self, puzzle: dict[str, str]) -> View:
        words, wrong = puzzle["words"].split(), puzzle["wrong"].split()
        seed = int(puzzle["rule_seed"])
        return self._debrief(puzzle["game"], words, puzzle["edgework"], puzzle["ask"], wrong, seed)

    def _outcome(self, status: dict[str, str], last: dict[str, str]) -> View:
        counts = {key: int(last[key]) for key in ("round", "puzzles", "solved", "strikes", "taken")}
        chosen = {key: self._choices[key] for key in ("game", "difficulty", "practice")}
        ending = {"state": status["state"], "cause": last["cause"]}
        return counts | chosen | ending
