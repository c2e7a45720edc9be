"""The choices of the ready screen, made by pressing the module's own keys until it agrees."""

from levmod.core.games import CHOICES
from levmod.core.keys import PAGE
from levmod.core.puzzle import GRADES
from levmod_web.portable.module import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_GAMES = [game.name for game in CHOICES]
_STEPS = {"puzzles fewer": "4", "puzzles more": "5", "time less": "7", "time more": "8"}
_CYCLES = {"game": (PAGE, _GAMES), "practice": ("0", ["0", "1"])}


def read(reply: dict[str, str]) -> View:
    """From the link's reply to `choices`."""
    return {
        "games": _GAMES if reply["game"] in _GAMES else _GAMES + [reply["game"]],
        "game": reply["game"],
        "ruleSeed": int(reply["rule_seed"]),
        "difficulties": list(GRADES),
        "difficulty": reply["difficulty"],
        "puzzles": int(reply["puzzles"]),
        "time": int(reply["time"]),
        "timeLimit": int(reply["time_limit"]) if reply.get("time_limit") else None,
        "practice": reply["practice"] == "1",
        "locked": reply["locked"] == "1",
        "reward": reply["reward"] == "1",
        "sound": reply["sound"] == "1",
    }


def make(ask: "Callable[[str], dict[str, str]]", choice: str) -> None:
    """Such as `game mixed`, `difficulty hard`, `practice 1` or `time more`. Others do nothing."""
    name, _, value = choice.partition(" ")
    if choice in _STEPS:
        ask("press " + _STEPS[choice])
    elif name == "difficulty" and value in GRADES:
        ask(f"press {GRADES.index(value) + 1}")
    elif name in _CYCLES and value in _CYCLES[name][1]:
        key, values = _CYCLES[name]
        for _ in values:
            if ask("choices").get(name, value) == value:
                return
            ask("press " + key)
