"""In an escape room, a page is the players' unless its address has the staff's secret."""

import secrets
from collections.abc import Mapping

from levmod_web.portable.module import Panel, View

_BENCH_PARTS = ("bench", "meters")


class Staff:
    """`is_room` follows the module, and keeps its last value while the module is silent."""

    def __init__(self, view: View, panels: list[Panel]) -> None:
        self.is_room = False
        self.follow(view)
        self._withheld = dict.fromkeys([*_BENCH_PARTS, *(panel.name for panel in panels)])
        self._secret = secrets.token_urlsafe(12)
        self.query = f"?staff={self._secret}"

    def follow(self, view: View) -> None:
        if view["choices"]:
            self.is_room = view["choices"]["reward"]

    def admits(self, query: Mapping[str, str]) -> bool:
        """Whether the page whose address has this query may have the panels now."""
        offered = query.get("staff", "").encode(errors="replace")
        return not self.is_room or secrets.compare_digest(offered, self._secret.encode())

    def players_part(self, view: View) -> View:
        return view | self._withheld


def is_a_key(message: str) -> bool:
    return message.startswith(("down ", "up "))
