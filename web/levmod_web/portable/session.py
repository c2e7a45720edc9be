"""One module and the pages that share it: their messages go in, and the whole view comes out."""

from levmod.core.keys import KEYS
from levmod_web.portable.contacts import Contacts
from levmod_web.portable.module import Panel, Playable, View
from levmod_web.portable.results import Results


class Visitor:
    """One open page."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self._sent: View = {}

    def news(self, view: View) -> View:
        """The parts that this page has not been sent as they now stand."""
        sent, self._sent = self._sent, view
        return {part: now for part, now in view.items() if part not in sent or sent[part] != now}


class Session:
    def __init__(self, module: Playable, *panels: Panel) -> None:
        self._module = module
        self._panels = {panel.name: panel for panel in panels}
        self._contacts = Contacts()
        self._results = Results()

    def obey(self, visitor: Visitor, message: str) -> None:
        """A message is `down KEY`, `up KEY`, or `ACTION on|off [TARGET]`. Others are ignored."""
        words = message.split()
        if len(words) < 2:
            return
        verb, what = words[:2]
        if verb == "down" and what in KEYS and what not in visitor.held:
            visitor.held.add(what)
            self._contacts.down(what)
        elif verb == "up" and what in visitor.held:
            visitor.held.remove(what)
            self._contacts.up(what)
        elif verb in self._panels and words[2:]:
            self._panels[verb].act(words[2], " ".join(words[3:]))
        elif what in ("on", "off"):
            self._module.act(verb, " ".join(words[2:]), what == "on")

    def leave(self, visitor: Visitor) -> None:
        while visitor.held:
            self._contacts.up(visitor.held.pop())

    def keys_are_waiting(self) -> bool:
        return self._contacts.are_waiting()

    def step(self) -> View:
        """Move the contact that is due, let a moment pass, and say how things look."""
        move = self._contacts.due(self._module.ms())
        if move:
            self._module.contact(*move)
        view = self._module.step()
        for panel in self._panels.values():
            view = panel.add_to(view)
        return view | {"results": self._results.follow(view, self._module.ms())}
