"""The operator's panel, which passes a few commands to the module's link and shows the reply."""

from collections.abc import Callable

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_web.portable.module import View
from levmod_web.served.panels import read_time

_DONE = {
    "pause": "Paused. The puzzle is hidden.",
    "resume": "The clock is running again.",
    "time": "The clock is set.",
    "hint": "The module shows a hint:",
    "show": "The message stays until a key is pressed.",
    "solve": "Ended as solved.",
}


class OperatorPanel:
    name = "operator"

    def __init__(self, ask: Callable[[str], dict[str, str]]) -> None:
        self._ask = ask
        self._say("")
        self._round: object = None

    def act(self, order: str, text: str) -> None:
        if order not in _DONE:
            return
        try:
            reply = self._ask(f"{order} {read_time(text) if order == 'time' else text}")
        except (DeviceError, Problem) as refusal:
            self._say(str(refusal), refused=True)
        else:
            self._say(f"{_DONE[order]} {reply.get('hint', '')}".strip())

    def add_to(self, view: View) -> View:
        if (round := view["status"].get("round")) != self._round:
            self._round = round
            self._say("")
        return view | {self.name: self._part}

    def close(self) -> None:
        """A round that was paused stays so, since the operator may only be changing computers."""

    def _say(self, reply: str, refused: bool = False) -> None:
        self._part: View = {"reply": reply, "refused": refused}
