"""The games' lists on the drive. A deal reads a few lines and never a whole file."""

from levmod.core.options import Options
from levmod.settings.keys import FILE_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from levmod.settings.settings_file import Opener

_GAMES = "/lib/levmod/core/games/"


class Lists:
    """levmod.core.puzzle says what a game may ask of it."""

    def __init__(self, opener: "Opener") -> None:
        self._open = opener
        self.own: dict[str, Any] = {}

    def index(self, options: Options) -> None:
        """Make the user's lists ready to deal from. Raises Problem."""
        for key in FILE_KEYS:
            name = getattr(options, key.lower())
            if name:
                self._index(key, name)

    def check(self) -> "Iterator[None]":
        """Read one entry of the user's at each step, which in all takes a board up to a minute.

        It goes on from where an earlier check was left.
        """
        for game in sorted(self.own):
            own = self.own[game]
            for _ in own.file.entries(own.read, skip=own.checked):
                own.checked += 1
                yield

    def entry(self, name: str, choose: "Callable[[int], int]", width: int = 0) -> bytes:
        with self._open(_GAMES + name, "rb") as file:
            width = width or len(file.readline())
            file.seek(choose(file.seek(0, 2) // width) * width)
            return file.read(width)

    def code(self, name: str) -> "Any":
        return __import__("levmod.core.games." + name, None, None, ["__name__"])

    def _index(self, key: str, name: str) -> None:
        from levmod.core.own_file import OwnFile

        game = FILE_KEYS[key]
        module = self.code(game + ".own_list")
        file = OwnFile(lambda: self._open("/" + name, "rb"), name, key, module.COMMAND)
        self.own[game] = module.OwnList(file)
