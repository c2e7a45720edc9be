"""The word lists and decks on the drive. A deal reads a few lines and never a whole file."""

import struct

from levmod.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    from levmod.settings.own_file import OwnFile
    from levmod.settings.settings_file import Opener

_DATA = "/lib/levmod/core/games/"
_PAIR_BYTES = 4


class Lists:
    """Call prepare() until `indexed` before any deal, and until `checked` when there is time."""

    def __init__(self, opener: "Opener", settings: Settings) -> None:
        self._open = opener
        self._options = options = settings.options
        self.indexed = self.checked = not (options.word_file or options.deck_file)
        self._steps = self._go_through()

    def prepare(self) -> None:
        """Take one short step through the user's files. Raises Problem for a fault in them."""
        try:
            next(self._steps)
        except StopIteration:
            self.checked = True

    def _go_through(self) -> "Iterator[None]":
        files: list[OwnFile] = []
        yield from self._index(files)
        self.indexed = True
        for file in files:
            for index in range(file.count):
                file.read(*file.find(index))
                yield

    def _index(self, files: "list[OwnFile]") -> "Iterator[None]":
        from levmod.settings import own_file, own_index

        if self._options.word_file:
            self.own_words = own_file.OwnFile(self._open, self._options.word_file, "WORD_FILE")
            files.append(self.own_words)
            yield from own_index.index_words(self.own_words)
        if self._options.deck_file:
            self.own_deck = own_file.OwnFile(self._open, self._options.deck_file, "DECK_FILE")
            files.append(self.own_deck)
            yield from own_index.index_deck(self.own_deck)

    def draw(self, name: str, choose: "Callable[[int], int]") -> list[str]:
        """The fields of one entry. A pair is stored as the line numbers of its two words."""
        if "/pairs-" not in name:
            with self._open(_DATA + name + ".txt", "rb") as file:
                width = len(file.readline())  # Every line is as long as the first.
                return _entry(file, width, choose(file.seek(0, 2) // width)).decode().split()
        with self._open(_DATA + name + ".bin", "rb") as file:
            pair = _entry(file, _PAIR_BYTES, choose(file.seek(0, 2) // _PAIR_BYTES))
        with self._open(_DATA + "levenshtein/words.txt", "rb") as file:
            width = len(file.readline())
            first, second = struct.unpack("<2H", pair)
            return (_entry(file, width, first) + _entry(file, width, second)).decode().split()


def _entry(file: "IO[bytes]", width: int, number: int) -> bytes:
    file.seek(number * width)
    return file.read(width)
