"""Adds panels to a module's page: each takes some of its actions and adds a part to its view."""

from typing import Protocol

from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.problem import Problem, quote
from levmod.core.text import read_number
from levmod_web.portable.module import Playable, View


class Panel(Protocol):
    name: str

    def act(self, order: str, text: str) -> None:
        """The page has sent `NAME on ORDER TEXT`."""

    def add_to(self, view: View) -> View: ...

    def close(self) -> None: ...


class WithPanels(Playable):
    def __init__(self, module: Playable, *panels: Panel) -> None:
        self._module = module
        self._panels = {panel.name: panel for panel in panels}

    def open(self) -> None:
        self._module.open()

    def close(self) -> None:
        for panel in self._panels.values():
            panel.close()
        self._module.close()

    def ms(self) -> float:
        return self._module.ms()

    def contact(self, key: str, closed: bool) -> None:
        self._module.contact(key, closed)

    def act(self, action: str, target: str, on: bool) -> None:
        if action in self._panels:
            order, _, text = target.partition(" ")
            self._panels[action].act(order, text)
        else:
            self._module.act(action, target, on)

    def step(self) -> View:
        view = self._module.step()
        for panel in self._panels.values():
            view = panel.add_to(view)
        return view


def read_time(text: str) -> int:
    """Seconds, from a time as a clock shows it or from a count of them."""
    minutes, colon, seconds = text.replace(" ", "").rpartition(":")
    try:
        total = read_number(seconds, 0, 59 if colon else MAX_SECONDS)
        total += 60 * read_number(minutes, 0, MAX_SECONDS // 60) if colon else 0
    except Problem:
        total = 0
    if not total:
        longest = clock_text(MAX_SECONDS, ":")
        raise Problem(f"{quote(text)} is not a time from 0:01 to {longest}, or that in seconds")
    return total
