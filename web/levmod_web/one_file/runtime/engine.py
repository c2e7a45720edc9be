"""What the page's own thread asks of MicroPython: to run the module."""

import gc

from levmod_device.scenarios import TAP_MS
from levmod_web.one_file.runtime.calls import server
from levmod_web.one_file.runtime.choosing import IN_A_LINK, from_link
from levmod_web.one_file.runtime.module import PageModule
from levmod_web.portable.module import View
from levmod_web.portable.session import Session, Visitor

_LIVELY_MS = 15
_RESTING_MS = 100
_COLLECT_BYTES = 800_000  # This port's own 16 KB would bring a collection at almost every step.

gc.threshold(_COLLECT_BYTES)  # type: ignore[attr-defined]
module = PageModule()
_session = Session(module)
_visitor = Visitor()


def power_on(
    values: list[list[str]], seed: int, moves: list[tuple[int, str, str]]
) -> list[list[str]]:
    """It gives back those of the values that a link can carry."""
    global _visitor
    _session.leave(_visitor)
    _visitor = Visitor()  # To whom the whole view is news.
    module.power_on(values, seed)
    if moves:
        module.replay(moves)
    return [pair for pair in values if pair[0] in IN_A_LINK]


def step(ms: int, messages: list[str]) -> tuple[View, int]:
    """Let this much time pass. It gives the view's news, and how long to wait for the next step."""
    module.present += ms
    for message in messages:
        _session.obey(_visitor, message)
    news = _visitor.news(_session.step())
    lively = module.board.lively or _session.keys_are_waiting()
    return news, _LIVELY_MS if lively else _RESTING_MS


def finish_keys() -> int:
    """Make the presses and releases that are waiting their turn. It gives the time they took."""
    start = module.present
    while _session.keys_are_waiting():
        module.present += TAP_MS
        _session.step()
    return module.present - start


serve = server(from_link, power_on, step, finish_keys, module.moves)
