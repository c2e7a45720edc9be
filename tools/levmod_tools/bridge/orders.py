"""Turns what a room sends into exactly one line of the link."""

from levmod.core.operator import MAX_MESSAGE
from levmod.core.options import MAX_SECONDS
from levmod.core.problem import Problem, quote
from levmod.core.text import read_message
from levmod_device.link.client import Client
from levmod_tools.games.times import read_time

# Their payload is never read. Buttons send any text, and `reset defaults` would drop the reward.
BUTTONS = ("start", "reset", "pause", "resume", "hint", "forgive", "solve")
_ORDERS = (*BUTTONS, "time", "show")
_LONGEST_PAYLOAD = 1024


def obey(client: Client, name: str, payload: bytes) -> None:
    """The reply's fields are dropped, because the hints add up to the answer."""
    if name in BUTTONS:
        client.ask(name)
    elif name == "time":
        client.ask(f"time {_seconds(client, _text(payload))}")
    elif name == "show":
        text = _text(payload)
        client.ask(f'show "{read_message(text, MAX_MESSAGE)}"' if text else "show")
    else:
        raise Problem(f"{quote(name)} is not one of {', '.join(_ORDERS)}")


def _text(payload: bytes) -> str:
    if len(payload) > _LONGEST_PAYLOAD:
        raise Problem(f"the payload is over {_LONGEST_PAYLOAD} bytes")
    try:
        return payload.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise Problem("the payload is not UTF-8 text") from None


def _seconds(client: Client, text: str) -> int:
    """With a sign in front, a time is added to the clock or taken from it."""
    if not text.startswith(("+", "-")):
        return read_time(text)
    change = read_time(text[1:]) * (1 if text[0] == "+" else -1)
    left = client.ask("status")["time"]
    if not left:
        raise Problem("there is no clock to change")
    return min(max(int(left) + change, 1), MAX_SECONDS)
