"""Where one module stands on the broker."""

import re

from levmod.core.problem import Problem, quote

_NAME = re.compile("[A-Za-z0-9_-]{1,40}")  # What Home Assistant takes in a topic.


class Topics:
    def __init__(self, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise Problem(
                f"{quote(name)} must be 1 to 40 of A to Z, a to z, 0 to 9, - and _", "--name"
            )
        self.name = name
        self.id = f"levmod-{name}"
        self.state = f"levmod/{name}/state"
        self.availability = f"levmod/{name}/availability"
        self.event = f"levmod/{name}/event"
        self.reply = f"levmod/{name}/reply"

    def command(self, order: str) -> str:
        return f"levmod/{self.name}/command/{order}"
