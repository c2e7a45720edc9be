"""The panel of the stand-in bomb that runs a simulated module's rounds when LINK is set."""

import secrets

from levmod.core.dice import MAX_SEED, Dice
from levmod.core.edgework import Edgework, random_edgework
from levmod.core.options import MAX_SECONDS, MAX_STRIKES
from levmod.core.problem import Problem
from levmod.core.shorthand import read_edgework
from levmod.core.text import read_number
from levmod_sim.bombs.stand_in import Plan, StandIn
from levmod_tools.games.times import read_time
from levmod_web.portable.module import Panel, View

_APART = "|"  # Between the time, the strike limit and the edgework.


class BombPanel(Panel):
    name = "bomb"

    def __init__(self, bomb: StandIn) -> None:
        self._bomb = bomb
        self._mistake = ""
        settings = bomb.board.settings
        options = settings.options
        self._offer = {
            "link": settings.link,
            "carriesEdgework": bomb.carries_edgework,
            "edgework": str(options.edgework or ""),
            "timeLimit": options.seconds() or MAX_SECONDS,
            "strikeLimit": options.strike_limit or MAX_STRIKES,
        }

    def act(self, order: str, text: str) -> None:
        self._mistake = ""
        if order == "arm":
            try:
                self._bomb.arm(self._read_plan(text))
            except Problem as problem:
                self._mistake = str(problem)
        elif order == "disarm":
            self._bomb.disarm()
        elif order == "strike":
            self._bomb.strike()

    def add_to(self, view: View) -> View:
        bomb = self._bomb
        lines = [
            [f"{line.ms / 1000:.3f}", line.from_module, line.text] for line in bomb.traffic.lines
        ]
        return view | {
            self.name: self._offer | {"state": bomb.state, "cause": self._mistake or bomb.cause},
            "bombTraffic": lines,
            # The casing's timer is the bomb's, of which the module may know nothing.
            "time": bomb.seconds,
            "status": view["status"] | {"strikes": bomb.strikes},
        }

    def _read_plan(self, text: str) -> Plan:
        time, _, rest = text.partition(_APART)
        strikes, _, edgework = rest.partition(_APART)
        return Plan(
            self._read_edgework(edgework.strip()),
            read_time(time.strip()),
            read_number(strikes.strip(), 1, MAX_STRIKES),
        )

    def _read_edgework(self, text: str) -> Edgework:
        if text:
            return read_edgework(text)
        return random_edgework(Dice(secrets.randbelow(MAX_SEED), 1))
