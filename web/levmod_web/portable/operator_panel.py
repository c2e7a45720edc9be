"""The operator's panel, which passes a few commands to the module's link and shows the reply."""

from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_tools.games.times import read_time
from levmod_web.portable.module import Panel, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

_MINUTE = 60
_DONE = {
    "pause": "Paused. The puzzle is hidden.",
    "resume": "The round has been resumed.",
    "hint": "The last hint:",
    "show": "The message was sent to the displays.",
    "solve": "Ended as solved.",
    "forgive": "The keypad is free, and the next lockout will be the shortest.",
    "reset": "The module is ready for the next group.",
}


class OperatorPanel(Panel):
    """A reply stands until the game moves on from the moment at which it was given."""

    name = "operator"

    def __init__(self, ask: "Callable[[str], dict[str, str]]") -> None:
        self._ask = ask
        self._say("")
        self._seen = self._replied_at = _moment({})

    def act(self, order: str, text: str) -> None:
        try:
            if order == "time":
                self._set_clock(read_time(text))
            elif order == "minute":
                self._add_minute()
            elif order in _DONE:
                reply = self._ask(f"show {text}" if order == "show" else order)
                self._say(f"{_DONE[order]} {reply.get('hint', '')}".strip())
        except (DeviceError, Problem) as refusal:
            self._say(str(refusal), refused=True)
        try:
            self._replied_at = _moment(self._ask("status"))
        except DeviceError:
            self._replied_at = _moment({})

    def add_to(self, view: View) -> View:
        moment = _moment(view["status"])
        if moment not in (self._seen, self._replied_at):  # The view can lag behind the reply.
            self._say("")
        self._seen = moment
        return view | {self.name: self._part}

    def _add_minute(self) -> None:
        left = self._ask("status")["time"]
        if not left:
            raise Problem("there is no clock to add a minute to")
        self._set_clock(min(int(left) + _MINUTE, MAX_SECONDS))

    def _set_clock(self, seconds: int) -> None:
        self._ask(f"time {seconds}")
        self._say("The clock was set to " + clock_text(seconds, ":") + ".")

    def _say(self, reply: str, refused: bool = False) -> None:
        self._part: View = {"reply": reply, "refused": refused}


def _moment(status: "Mapping[str, str]") -> tuple[str | int, ...]:
    """From the link's status or from the view's."""
    figures = tuple(int(status.get(name, 0)) for name in ("round", "puzzle", "paused"))
    return (status.get("state", ""),) + figures
